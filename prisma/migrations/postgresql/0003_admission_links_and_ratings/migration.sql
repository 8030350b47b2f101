-- Each debate had its own rating of a track. The crate holds the latest like, and outranks an earlier dislike.
CREATE TEMPORARY TABLE "OldRating" AS
SELECT s."listenerId", f.*,
    row_number() OVER (PARTITION BY s."listenerId", f."trackId", f."rating" ORDER BY f."updatedAt" DESC) AS "age",
    sum(CASE WHEN NOT f."counted" THEN 0 WHEN f."rating" = 'like' THEN 1 ELSE -1 END)
        OVER (PARTITION BY s."listenerId", f."trackId") AS "balance"
FROM "Feedback" f JOIN "Session" s ON s."id" = f."sessionId";
CREATE TEMPORARY TABLE "LatestRating" AS
SELECT c."listenerId", c."trackId", c."sessionId", o."turnId", 'like' AS "rating",
    coalesce(o."balance" > 0, ((CASE WHEN l."profile" !~ '\\u(0000|d[89a-f])' THEN l."profile"::jsonb END) -> 'taste' -> 'artists' ->> ((CASE WHEN c."track" !~ '\\u(0000|d[89a-f])' THEN c."track"::jsonb END) ->> 'artist'))::numeric > 0, false) AS "counted",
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

-- DropForeignKey
ALTER TABLE "CrateTrack" DROP CONSTRAINT "CrateTrack_listenerId_fkey";

-- DropForeignKey
ALTER TABLE "CrateTrack" DROP CONSTRAINT "CrateTrack_sessionId_fkey";

-- DropForeignKey
ALTER TABLE "Feedback" DROP CONSTRAINT "Feedback_sessionId_fkey";

-- DropForeignKey
ALTER TABLE "Feedback" DROP CONSTRAINT "Feedback_turnId_fkey";

-- DropIndex
DROP INDEX "Feedback_rating_updatedAt_idx";

-- AlterTable
ALTER TABLE "Feedback" DROP CONSTRAINT "Feedback_pkey",
ADD COLUMN     "listenerId" TEXT NOT NULL,
ALTER COLUMN "sessionId" DROP NOT NULL,
ALTER COLUMN "updatedAt" SET DEFAULT CURRENT_TIMESTAMP,
ADD CONSTRAINT "Feedback_pkey" PRIMARY KEY ("listenerId", "trackId");

-- AlterTable
ALTER TABLE "Listener" ADD COLUMN     "admission" TEXT NOT NULL DEFAULT 'open';

-- AlterTable
ALTER TABLE "Session" ADD COLUMN     "shareId" TEXT;

-- DropTable
DROP TABLE "CrateTrack";

-- CreateTable
CREATE TABLE "MergedListener" (
    "id" TEXT NOT NULL,
    "listenerId" TEXT NOT NULL,

    CONSTRAINT "MergedListener_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CommandListener" (
    "id" INTEGER NOT NULL,
    "listenerId" TEXT NOT NULL,

    CONSTRAINT "CommandListener_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Invitation" (
    "id" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Invitation_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "MergedListener_listenerId_idx" ON "MergedListener"("listenerId");

-- CreateIndex
CREATE UNIQUE INDEX "CommandListener_listenerId_key" ON "CommandListener"("listenerId");

-- CreateIndex
CREATE UNIQUE INDEX "Invitation_hash_key" ON "Invitation"("hash");

-- CreateIndex
CREATE INDEX "Feedback_sessionId_idx" ON "Feedback"("sessionId");

-- CreateIndex
CREATE INDEX "Listener_updatedAt_id_idx" ON "Listener"("updatedAt", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Session_shareId_key" ON "Session"("shareId");

-- AddForeignKey
ALTER TABLE "MergedListener" ADD CONSTRAINT "MergedListener_listenerId_fkey" FOREIGN KEY ("listenerId") REFERENCES "Listener"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CommandListener" ADD CONSTRAINT "CommandListener_listenerId_fkey" FOREIGN KEY ("listenerId") REFERENCES "Listener"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Feedback" ADD CONSTRAINT "Feedback_listenerId_fkey" FOREIGN KEY ("listenerId") REFERENCES "Listener"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Feedback" ADD CONSTRAINT "Feedback_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "Session"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Feedback" ADD CONSTRAINT "Feedback_turnId_fkey" FOREIGN KEY ("turnId") REFERENCES "Turn"("id") ON DELETE SET NULL ON UPDATE CASCADE;

INSERT INTO "Feedback" ("listenerId", "trackId", "sessionId", "turnId", "rating", "counted", "track", "updatedAt")
SELECT * FROM "LatestRating";
DROP TABLE "LatestRating";

-- The taste counted a like in each debate, and kept that of a deleted one. No liking now outweighs the crate.
-- PostgreSQL cannot read JSON that has a NUL or half a surrogate pair, so such a row is passed over.
CREATE TEMPORARY TABLE "Liking" AS
WITH likes AS (
    SELECT "listenerId", "track"::jsonb FROM "Feedback" WHERE "rating" = 'like' AND "track" !~ '\\u(0000|d[89a-f])'
)
SELECT "listenerId", 'artists' AS "kind", "track" ->> 'artist' AS "name", 1.0 AS "weight" FROM likes
UNION ALL
SELECT "listenerId", 'genres', jsonb_array_elements_text("track" -> 'genres'), 0.5 FROM likes;
CREATE INDEX "Liking_by_name" ON "Liking"("listenerId", "kind", "name");
UPDATE "Listener" AS l SET "profile" = jsonb_set("profile"::jsonb, '{taste,artists}', (
    SELECT coalesce(jsonb_object_agg(key, capped), '{}') FROM (SELECT key, least(value::numeric, (
        SELECT coalesce(sum("weight"), 0) FROM "Liking" WHERE "listenerId" = l."id" AND "kind" = 'artists' AND "name" = taste.key
    )) AS capped FROM jsonb_each_text(l."profile"::jsonb -> 'taste' -> 'artists') AS taste) AS weights WHERE capped <> 0
))::text WHERE "profile" !~ '\\u(0000|d[89a-f])';
UPDATE "Listener" AS l SET "profile" = jsonb_set("profile"::jsonb, '{taste,genres}', (
    SELECT coalesce(jsonb_object_agg(key, capped), '{}') FROM (SELECT key, least(value::numeric, (
        SELECT coalesce(sum("weight"), 0) FROM "Liking" WHERE "listenerId" = l."id" AND "kind" = 'genres' AND "name" = taste.key
    )) AS capped FROM jsonb_each_text(l."profile"::jsonb -> 'taste' -> 'genres') AS taste) AS weights WHERE capped <> 0
))::text WHERE "profile" !~ '\\u(0000|d[89a-f])';
DROP TABLE "Liking";

-- Nothing tells which private debates had a link that was revoked, so each gets a new address.
UPDATE "Session" SET "shareId" = replace(gen_random_uuid()::text, '-', '') WHERE "sharedTurns" IS NULL;
