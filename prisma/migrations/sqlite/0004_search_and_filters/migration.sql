ALTER TABLE "Turn" ADD COLUMN "empty" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "Recommendation" ADD COLUMN "searchText" TEXT NOT NULL DEFAULT '';

UPDATE "Turn" SET "empty" = true
WHERE "status" = 'done' AND "id" NOT IN (SELECT "turnId" FROM "Recommendation")
    AND "data" -> 'understanding' ->> 'intent' = 'recommend' AND json_array_length("data", '$.ranOn.sources') > 0;

-- SQL cannot drop accents, but a track's id holds its artist and title without them.
UPDATE "Recommendation" SET "searchText" = "trackId" || coalesce((
    SELECT lower(' ' || ("track"."value" ->> 'title') || ' by ' || ("track"."value" ->> 'credits'))
    FROM "Turn", json_each("Turn"."data", '$.tracks') AS "track"
    WHERE "Turn"."id" = "Recommendation"."turnId" AND "track"."key" = "Recommendation"."position" - 1
), '');

-- A rating belongs to the turn that picked the track, and not to a later swap that kept it.
UPDATE "Feedback" SET "turnId" = (
    SELECT "Turn"."id" FROM "Recommendation" JOIN "Turn" ON "Turn"."id" = "Recommendation"."turnId"
    WHERE "Recommendation"."sessionId" = "Feedback"."sessionId" AND "Recommendation"."trackId" = "Feedback"."trackId"
    ORDER BY "Turn"."position" LIMIT 1
) WHERE "turnId" IS NOT NULL;

CREATE INDEX "Turn_by_emptiness" ON "Turn"("empty", "createdAt", "id", "sessionId");
