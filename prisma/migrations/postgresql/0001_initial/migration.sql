-- CreateTable
CREATE TABLE "Listener" (
    "id" TEXT NOT NULL,
    "profile" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Listener_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ListeningHistory" (
    "listenerId" TEXT NOT NULL,
    "data" TEXT NOT NULL,

    CONSTRAINT "ListeningHistory_pkey" PRIMARY KEY ("listenerId")
);

-- CreateTable
CREATE TABLE "HistoryImport" (
    "listenerId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "plays" DOUBLE PRECISION NOT NULL,
    "songs" INTEGER NOT NULL,
    "data" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "HistoryImport_pkey" PRIMARY KEY ("listenerId","id")
);

-- CreateTable
CREATE TABLE "ListenerToken" (
    "id" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "listenerId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "usedAt" TIMESTAMP(3),

    CONSTRAINT "ListenerToken_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ListenerTransfer" (
    "listenerId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "ListenerTransfer_pkey" PRIMARY KEY ("listenerId")
);

-- CreateTable
CREATE TABLE "ListenerSecret" (
    "hash" TEXT NOT NULL,
    "listenerId" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ListenerSecret_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "Session" (
    "id" TEXT NOT NULL,
    "listenerId" TEXT NOT NULL,
    "title" TEXT NOT NULL DEFAULT '',
    "searchText" TEXT NOT NULL DEFAULT '',
    "memory" TEXT NOT NULL,
    "arrangement" TEXT NOT NULL DEFAULT '{}',
    "position" INTEGER NOT NULL DEFAULT 0,
    "sharedTurns" INTEGER,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Session_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Turn" (
    "id" TEXT NOT NULL,
    "sessionId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "idempotencyKey" TEXT,
    "request" TEXT,
    "runner" TEXT,
    "aliveAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "stopRequested" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL,
    "searchText" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "confidence" DOUBLE PRECISION NOT NULL,
    "fallback" BOOLEAN NOT NULL,
    "unresolvedReference" BOOLEAN NOT NULL,
    "hasReference" BOOLEAN NOT NULL DEFAULT false,
    "typed" BOOLEAN NOT NULL DEFAULT true,
    "ms" INTEGER NOT NULL,
    "data" TEXT NOT NULL,
    "trace" TEXT,

    CONSTRAINT "Turn_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Correction" (
    "turnId" TEXT NOT NULL,
    "data" TEXT NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Correction_pkey" PRIMARY KEY ("turnId")
);

-- CreateTable
CREATE TABLE "Recommendation" (
    "turnId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "sessionId" TEXT NOT NULL,
    "trackId" TEXT NOT NULL,

    CONSTRAINT "Recommendation_pkey" PRIMARY KEY ("turnId","position")
);

-- CreateTable
CREATE TABLE "Feedback" (
    "sessionId" TEXT NOT NULL,
    "trackId" TEXT NOT NULL,
    "turnId" TEXT,
    "rating" TEXT NOT NULL,
    "counted" BOOLEAN NOT NULL DEFAULT true,
    "track" TEXT NOT NULL,
    "updatedAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Feedback_pkey" PRIMARY KEY ("sessionId","trackId")
);

-- CreateTable
CREATE TABLE "CrateTrack" (
    "listenerId" TEXT NOT NULL,
    "trackId" TEXT NOT NULL,
    "sessionId" TEXT,
    "track" TEXT NOT NULL,
    "likedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "CrateTrack_pkey" PRIMARY KEY ("listenerId","trackId")
);

-- CreateTable
CREATE TABLE "ImportedTrack" (
    "key" TEXT NOT NULL,
    "data" TEXT NOT NULL,

    CONSTRAINT "ImportedTrack_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "CatalogRevision" (
    "id" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL,

    CONSTRAINT "CatalogRevision_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CachedResponse" (
    "key" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "bytes" INTEGER NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "CachedResponse_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "RateLimit" (
    "key" TEXT NOT NULL,
    "points" INTEGER NOT NULL,
    "expire" TIMESTAMP(3),

    CONSTRAINT "RateLimit_pkey" PRIMARY KEY ("key")
);

-- CreateIndex
CREATE UNIQUE INDEX "ListenerToken_hash_key" ON "ListenerToken"("hash");

-- CreateIndex
CREATE INDEX "ListenerToken_listenerId_idx" ON "ListenerToken"("listenerId");

-- CreateIndex
CREATE UNIQUE INDEX "ListenerTransfer_hash_key" ON "ListenerTransfer"("hash");

-- CreateIndex
CREATE INDEX "ListenerSecret_listenerId_idx" ON "ListenerSecret"("listenerId");

-- CreateIndex
CREATE INDEX "Session_listenerId_updatedAt_idx" ON "Session"("listenerId", "updatedAt");

-- CreateIndex
CREATE INDEX "Session_updatedAt_id_idx" ON "Session"("updatedAt", "id");

-- CreateIndex
CREATE INDEX "Turn_by_status" ON "Turn"("status", "createdAt", "id", "runner", "ms", "typed", "confidence", "fallback", "hasReference", "unresolvedReference");

-- CreateIndex
CREATE INDEX "Turn_by_time" ON "Turn"("createdAt", "id", "confidence", "fallback", "unresolvedReference");

-- CreateIndex
CREATE INDEX "Turn_by_session" ON "Turn"("sessionId", "id", "confidence", "fallback", "unresolvedReference");

-- CreateIndex
CREATE UNIQUE INDEX "Turn_sessionId_position_key" ON "Turn"("sessionId", "position");

-- CreateIndex
CREATE UNIQUE INDEX "Turn_sessionId_idempotencyKey_key" ON "Turn"("sessionId", "idempotencyKey");

-- CreateIndex
CREATE INDEX "Recommendation_sessionId_trackId_idx" ON "Recommendation"("sessionId", "trackId");

-- CreateIndex
CREATE INDEX "Feedback_turnId_rating_idx" ON "Feedback"("turnId", "rating");

-- CreateIndex
CREATE INDEX "Feedback_rating_updatedAt_idx" ON "Feedback"("rating", "updatedAt");

-- CreateIndex
CREATE INDEX "CrateTrack_sessionId_idx" ON "CrateTrack"("sessionId");

-- CreateIndex
CREATE INDEX "CachedResponse_expiresAt_idx" ON "CachedResponse"("expiresAt");

-- AddForeignKey
ALTER TABLE "ListeningHistory" ADD CONSTRAINT "ListeningHistory_listenerId_fkey" FOREIGN KEY ("listenerId") REFERENCES "Listener"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "HistoryImport" ADD CONSTRAINT "HistoryImport_listenerId_fkey" FOREIGN KEY ("listenerId") REFERENCES "Listener"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ListenerToken" ADD CONSTRAINT "ListenerToken_listenerId_fkey" FOREIGN KEY ("listenerId") REFERENCES "Listener"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ListenerTransfer" ADD CONSTRAINT "ListenerTransfer_listenerId_fkey" FOREIGN KEY ("listenerId") REFERENCES "Listener"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ListenerSecret" ADD CONSTRAINT "ListenerSecret_listenerId_fkey" FOREIGN KEY ("listenerId") REFERENCES "Listener"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_listenerId_fkey" FOREIGN KEY ("listenerId") REFERENCES "Listener"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Turn" ADD CONSTRAINT "Turn_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "Session"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Correction" ADD CONSTRAINT "Correction_turnId_fkey" FOREIGN KEY ("turnId") REFERENCES "Turn"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Recommendation" ADD CONSTRAINT "Recommendation_turnId_fkey" FOREIGN KEY ("turnId") REFERENCES "Turn"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Feedback" ADD CONSTRAINT "Feedback_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "Session"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Feedback" ADD CONSTRAINT "Feedback_turnId_fkey" FOREIGN KEY ("turnId") REFERENCES "Turn"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CrateTrack" ADD CONSTRAINT "CrateTrack_listenerId_fkey" FOREIGN KEY ("listenerId") REFERENCES "Listener"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CrateTrack" ADD CONSTRAINT "CrateTrack_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "Session"("id") ON DELETE SET NULL ON UPDATE CASCADE;
