ALTER TABLE "Turn" ADD COLUMN "empty" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Recommendation" ADD COLUMN "searchText" TEXT NOT NULL DEFAULT '';

-- A message may hold a NUL or half a surrogate pair, whose escapes PostgreSQL refuses to read as JSON.
CREATE TEMPORARY TABLE "ParsedTurn" AS
SELECT "id", "turn" -> 'understanding' ->> 'intent' AS "intent", "turn" -> 'ranOn' -> 'sources' AS "sources", "turn" -> 'tracks' AS "tracks"
FROM (
    SELECT "id", regexp_replace("data", '\\u(0000|d[89a-f][0-9a-f]{2})', '\\ufffd', 'g')::jsonb AS "turn"
    FROM "Turn" WHERE "status" = 'done' OFFSET 0
) AS "parsed";

UPDATE "Turn" SET "empty" = true
WHERE "id" IN (SELECT "id" FROM "ParsedTurn" WHERE "intent" = 'recommend' AND "tracks" = '[]' AND "sources" <> '[]');

-- SQL cannot drop accents, but a track's id holds its artist and title without them.
UPDATE "Recommendation" SET "searchText" = "trackId" || lower(concat(
    ' ', "tracks" -> ("position" - 1) ->> 'title', ' by ', "tracks" -> ("position" - 1) ->> 'credits'
))
FROM "ParsedTurn" WHERE "ParsedTurn"."id" = "turnId";

DROP TABLE "ParsedTurn";

-- A rating belongs to the turn that picked the track, and not to a later swap that kept it.
UPDATE "Feedback" SET "turnId" = (
    SELECT "Turn"."id" FROM "Recommendation" JOIN "Turn" ON "Turn"."id" = "Recommendation"."turnId"
    WHERE "Recommendation"."sessionId" = "Feedback"."sessionId" AND "Recommendation"."trackId" = "Feedback"."trackId"
    ORDER BY "Turn"."position" LIMIT 1
) WHERE "turnId" IS NOT NULL;

CREATE INDEX "Turn_by_emptiness" ON "Turn"("empty", "createdAt", "id", "sessionId");
