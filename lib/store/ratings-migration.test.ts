import { join } from "@prisma/client/runtime/client";
import { expect, test } from "vitest";
import { makeTrack } from "@/lib/music/track";
import { databaseBefore } from "@/testing/database";
import { readCrate, takeOutOfCrate } from "./crate";
import { admissionOf } from "./listeners";
import { readProfile } from "./profiles";
import { shareSession } from "./sessions";

const day = (number: number) => new Date(Date.UTC(2026, 0, number));
const trackBy = (artist: string) => JSON.stringify(makeTrack(artist, "Song", { id: artist, genres: ["jazz"] }));

/** A database from when each session had its own ratings. Each artist's name says what happened to their track. */
async function upgraded() {
  const { old, upgrade } = await databaseBefore("0003");
  const artists = { Twice: 2, Orphan: 1, Unliked: 1, Loathed: -1 };
  const odd = JSON.stringify({ taste: { artists: { "Half \ud83c \0": -1 } } });
  await old.$executeRaw`INSERT INTO "Listener" ("id", "profile") VALUES
    ('ana', ${JSON.stringify({ taste: { artists, genres: { jazz: 1.5 } } })}), ('blank', '{}'), ('odd', ${odd})`;
  await old.$executeRaw`INSERT INTO "Session" ("id", "listenerId", "memory", "sharedTurns") VALUES
    ('shared', 'ana', '{}', 0), ('private', 'ana', '{}', NULL)`;
  const ratings = [
    ["shared", "Twice", "like", day(1)],
    ["private", "Twice", "like", day(2)],
    ["shared", "Soured", "like", day(1)],
    ["private", "Soured", "dislike", day(2)],
    ["shared", "Sweetened", "dislike", day(1)],
    ["private", "Sweetened", "like", day(3)],
    ["shared", "Unliked", "like", day(1)],
    ["shared", "Loathed", "dislike", day(1)],
  ] as const;
  for (const row of ratings) {
    await old.$executeRaw`INSERT INTO "Feedback" ("sessionId", "trackId", "rating", "updatedAt", "track")
      VALUES (${join([...row, trackBy(row[1])])})`;
  }
  const crate = [
    ["private", "Twice", day(2)],
    ["private", "Sweetened", day(3)],
    [null, "Orphan", day(4)],
    [null, "Forgotten", day(5)],
  ] as const;
  for (const row of crate) {
    await old.$executeRaw`INSERT INTO "CrateTrack" ("listenerId", "sessionId", "trackId", "likedAt", "track")
      VALUES ('ana', ${join([...row, trackBy(row[1])])})`;
  }
  return upgrade();
}

test("an upgrade keeps the crate and the latest word on each track, and brings the taste into line", async () => {
  const database = await upgraded();
  const { entries } = await readCrate(database, "ana");
  expect(entries.map(({ track, likedAt, session }) => [track.id, new Date(likedAt), session?.id])).toEqual([
    ["Forgotten", day(5), undefined],
    ["Orphan", day(4), undefined],
    ["Sweetened", day(3), "private"],
    ["Twice", day(2), "private"],
  ]);
  const dislikes = await database.feedback.findMany({ where: { rating: "dislike" }, orderBy: { trackId: "asc" } });
  expect(dislikes).toMatchObject([{ trackId: "Loathed" }, { trackId: "Soured" }]);
  const artistsOf = async (id: string) => (await readProfile(database, id)).taste.artists;
  expect(await artistsOf("ana")).toEqual({ Twice: 1, Orphan: 1, Loathed: -1 });
  expect([await artistsOf("blank"), Object.values(await artistsOf("odd"))]).toEqual([{}, [-1]]);

  for (const { track } of entries) await takeOutOfCrate(database, "ana", track.id);
  expect(await artistsOf("ana")).toEqual({ Loathed: -1 });
});

test("after an upgrade listeners carry on, a live link stays, and one that may have been revoked is dead", async () => {
  const database = await upgraded();
  expect(await admissionOf(database, "ana")).toBe("open");
  expect((await shareSession(database, "shared")).shareId).toBe("shared");
  expect((await shareSession(database, "private")).shareId).toMatch(/^[\da-f]{32}$/);
});
