-- Each debate had its own rating of a track. The crate holds the latest like, and outranks an earlier dislike.
CREATE TEMPORARY TABLE "OldRating" AS
SELECT s."listenerId", f.*,
    row_number() OVER (PARTITION BY s."listenerId", f."trackId", f."rating" ORDER BY f."updatedAt" DESC) AS "age",
    sum(CASE WHEN NOT f."counted" THEN 0 WHEN f."rating" = 'like' THEN 1 ELSE -1 END)
        OVER (PARTITION BY s."listenerId", f."trackId") AS "balance"
FROM "Feedback" f JOIN "Session" s ON s."id" = f."sessionId";
CREATE TEMPORARY TABLE "LatestRating" AS
SELECT c."listenerId", c."trackId", c."sessionId", o."turnId", 'like' AS "rating",
    coalesce(o."balance" > 0, (SELECT value > 0 FROM json_each(l."profile", '$.taste.artists') WHERE key = c."track" ->> 'artist'), false) AS "counted",
    c."track", c."likedAt" AS "updatedAt"
FROM "CrateTrack" c
JOIN "Listener" l ON l."id" = c."listenerId"
LEFT JOIN "OldRating" o ON o."sessionId" = c."sessionId" AND o."trackId" = c."trackId"
UNION ALL
SELECT o."listenerId", o."trackId", o."sessionId", o."turnId", o."rating", o."balance" < 0, o."track", o."updatedAt"
FROM "OldRating" o
WHERE o."rating" = 'dislike' AND o."age" = 1
    AND NOT EXISTS (SELECT 1 FROM "CrateTrack" c WHERE c."listenerId" = o."listenerId" AND c."trackId" = o."trackId");
DROP TABLE "OldRating";
DELETE FROM "Feedback";

-- DropIndex
DROP INDEX "CrateTrack_sessionId_idx";

-- AlterTable
ALTER TABLE "Session" ADD COLUMN "shareId" TEXT;

-- DropTable
PRAGMA foreign_keys=off;
DROP TABLE "CrateTrack";
PRAGMA foreign_keys=on;

-- CreateTable
CREATE TABLE "MergedListener" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "listenerId" TEXT NOT NULL,
    CONSTRAINT "MergedListener_listenerId_fkey" FOREIGN KEY ("listenerId") REFERENCES "Listener" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "CommandListener" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "listenerId" TEXT NOT NULL,
    CONSTRAINT "CommandListener_listenerId_fkey" FOREIGN KEY ("listenerId") REFERENCES "Listener" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Invitation" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "hash" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Feedback" (
    "listenerId" TEXT NOT NULL,
    "trackId" TEXT NOT NULL,
    "sessionId" TEXT,
    "turnId" TEXT,
    "rating" TEXT NOT NULL,
    "counted" BOOLEAN NOT NULL DEFAULT true,
    "track" TEXT NOT NULL,
    "updatedAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,

    PRIMARY KEY ("listenerId", "trackId"),
    CONSTRAINT "Feedback_listenerId_fkey" FOREIGN KEY ("listenerId") REFERENCES "Listener" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Feedback_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "Session" ("id") ON DELETE SET NULL ON UPDATE CASCADE,
    CONSTRAINT "Feedback_turnId_fkey" FOREIGN KEY ("turnId") REFERENCES "Turn" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);
DROP TABLE "Feedback";
ALTER TABLE "new_Feedback" RENAME TO "Feedback";
CREATE INDEX "Feedback_sessionId_idx" ON "Feedback"("sessionId");
CREATE INDEX "Feedback_turnId_rating_idx" ON "Feedback"("turnId", "rating");
CREATE TABLE "new_Listener" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "profile" TEXT NOT NULL,
    "admission" TEXT NOT NULL DEFAULT 'open',
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);
INSERT INTO "new_Listener" ("createdAt", "id", "profile", "updatedAt") SELECT "createdAt", "id", "profile", "updatedAt" FROM "Listener";
DROP TABLE "Listener";
ALTER TABLE "new_Listener" RENAME TO "Listener";
CREATE INDEX "Listener_updatedAt_id_idx" ON "Listener"("updatedAt", "id");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "MergedListener_listenerId_idx" ON "MergedListener"("listenerId");

-- CreateIndex
CREATE UNIQUE INDEX "CommandListener_listenerId_key" ON "CommandListener"("listenerId");

-- CreateIndex
CREATE UNIQUE INDEX "Invitation_hash_key" ON "Invitation"("hash");

-- CreateIndex
CREATE UNIQUE INDEX "Session_shareId_key" ON "Session"("shareId");

INSERT INTO "Feedback" ("listenerId", "trackId", "sessionId", "turnId", "rating", "counted", "track", "updatedAt")
SELECT * FROM "LatestRating";
DROP TABLE "LatestRating";

-- The taste counted a like in each debate, and kept that of a deleted one. No liking now outweighs the crate.
-- SQLite would spoil a name that has a NUL or half a surrogate pair, so such a profile is passed over.
CREATE TEMPORARY TABLE "Liking" AS
SELECT "listenerId", 'artists' AS "kind", "track" ->> 'artist' AS "name", 1.0 AS "weight" FROM "Feedback" WHERE "rating" = 'like'
UNION ALL
SELECT "listenerId", 'genres', value, 0.5 FROM "Feedback", json_each("track", '$.genres') WHERE "rating" = 'like';
CREATE INDEX "Liking_by_name" ON "Liking"("listenerId", "kind", "name");
UPDATE "Listener" AS l SET "profile" = json_replace("profile", '$.taste.artists', json((
    SELECT json_group_object(key, capped) FROM (SELECT key, min(value, (
        SELECT coalesce(sum("weight"), 0) FROM "Liking" WHERE "listenerId" = l."id" AND "kind" = 'artists' AND "name" = taste.key
    )) AS capped FROM json_each(l."profile", '$.taste.artists') AS taste) WHERE capped <> 0
))) WHERE instr("profile", '\u0000') + instr("profile", '\ud') = 0;
UPDATE "Listener" AS l SET "profile" = json_replace("profile", '$.taste.genres', json((
    SELECT json_group_object(key, capped) FROM (SELECT key, min(value, (
        SELECT coalesce(sum("weight"), 0) FROM "Liking" WHERE "listenerId" = l."id" AND "kind" = 'genres' AND "name" = taste.key
    )) AS capped FROM json_each(l."profile", '$.taste.genres') AS taste) WHERE capped <> 0
))) WHERE instr("profile", '\u0000') + instr("profile", '\ud') = 0;
DROP TABLE "Liking";

-- Nothing tells which private debates had a link that was revoked, so each gets a new address.
UPDATE "Session" SET "shareId" = lower(hex(randomblob(16))) WHERE "sharedTurns" IS NULL;
