-- CreateTable
CREATE TABLE "Listener" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "profile" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "ListeningHistory" (
    "listenerId" TEXT NOT NULL PRIMARY KEY,
    "data" TEXT NOT NULL,
    CONSTRAINT "ListeningHistory_listenerId_fkey" FOREIGN KEY ("listenerId") REFERENCES "Listener" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "HistoryImport" (
    "listenerId" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "plays" REAL NOT NULL,
    "songs" INTEGER NOT NULL,
    "data" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,

    PRIMARY KEY ("listenerId", "id"),
    CONSTRAINT "HistoryImport_listenerId_fkey" FOREIGN KEY ("listenerId") REFERENCES "Listener" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ListenerToken" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "hash" TEXT NOT NULL,
    "listenerId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "usedAt" DATETIME,
    CONSTRAINT "ListenerToken_listenerId_fkey" FOREIGN KEY ("listenerId") REFERENCES "Listener" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ListenerTransfer" (
    "listenerId" TEXT NOT NULL PRIMARY KEY,
    "hash" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    CONSTRAINT "ListenerTransfer_listenerId_fkey" FOREIGN KEY ("listenerId") REFERENCES "Listener" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ListenerSecret" (
    "hash" TEXT NOT NULL PRIMARY KEY,
    "listenerId" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "ListenerSecret_listenerId_fkey" FOREIGN KEY ("listenerId") REFERENCES "Listener" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Session" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "listenerId" TEXT NOT NULL,
    "title" TEXT NOT NULL DEFAULT '',
    "searchText" TEXT NOT NULL DEFAULT '',
    "memory" TEXT NOT NULL,
    "arrangement" TEXT NOT NULL DEFAULT '{}',
    "position" INTEGER NOT NULL DEFAULT 0,
    "sharedTurns" INTEGER,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Session_listenerId_fkey" FOREIGN KEY ("listenerId") REFERENCES "Listener" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Turn" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "sessionId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "idempotencyKey" TEXT,
    "request" TEXT,
    "runner" TEXT,
    "aliveAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "stopRequested" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL,
    "searchText" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "confidence" REAL NOT NULL,
    "fallback" BOOLEAN NOT NULL,
    "unresolvedReference" BOOLEAN NOT NULL,
    "hasReference" BOOLEAN NOT NULL DEFAULT false,
    "typed" BOOLEAN NOT NULL DEFAULT true,
    "ms" INTEGER NOT NULL,
    "data" TEXT NOT NULL,
    "trace" TEXT,
    CONSTRAINT "Turn_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "Session" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Correction" (
    "turnId" TEXT NOT NULL PRIMARY KEY,
    "data" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Correction_turnId_fkey" FOREIGN KEY ("turnId") REFERENCES "Turn" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Recommendation" (
    "turnId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "sessionId" TEXT NOT NULL,
    "trackId" TEXT NOT NULL,

    PRIMARY KEY ("turnId", "position"),
    CONSTRAINT "Recommendation_turnId_fkey" FOREIGN KEY ("turnId") REFERENCES "Turn" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Feedback" (
    "sessionId" TEXT NOT NULL,
    "trackId" TEXT NOT NULL,
    "turnId" TEXT,
    "rating" TEXT NOT NULL,
    "counted" BOOLEAN NOT NULL DEFAULT true,
    "track" TEXT NOT NULL,
    "updatedAt" DATETIME NOT NULL,

    PRIMARY KEY ("sessionId", "trackId"),
    CONSTRAINT "Feedback_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "Session" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Feedback_turnId_fkey" FOREIGN KEY ("turnId") REFERENCES "Turn" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "CrateTrack" (
    "listenerId" TEXT NOT NULL,
    "trackId" TEXT NOT NULL,
    "sessionId" TEXT,
    "track" TEXT NOT NULL,
    "likedAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,

    PRIMARY KEY ("listenerId", "trackId"),
    CONSTRAINT "CrateTrack_listenerId_fkey" FOREIGN KEY ("listenerId") REFERENCES "Listener" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "CrateTrack_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "Session" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ImportedTrack" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "data" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "CatalogRevision" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "revision" INTEGER NOT NULL
);

-- CreateTable
CREATE TABLE "CachedResponse" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "body" TEXT NOT NULL,
    "bytes" INTEGER NOT NULL,
    "expiresAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "RateLimit" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "points" INTEGER NOT NULL,
    "expire" DATETIME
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
CREATE INDEX "Session_updatedAt_id_searchText_idx" ON "Session"("updatedAt", "id", "searchText");

-- CreateIndex
CREATE INDEX "Turn_by_status" ON "Turn"("status", "createdAt", "id", "runner", "ms", "typed", "confidence", "fallback", "hasReference", "unresolvedReference");

-- CreateIndex
CREATE INDEX "Turn_by_time" ON "Turn"("createdAt", "id", "confidence", "fallback", "unresolvedReference", "searchText");

-- CreateIndex
CREATE INDEX "Turn_by_session" ON "Turn"("sessionId", "id", "confidence", "fallback", "unresolvedReference", "searchText");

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
