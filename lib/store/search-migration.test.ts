import { join } from "@prisma/client/runtime/client";
import { expect, test } from "vitest";
import { listQuerySchema } from "@/lib/contracts/admin";
import { makeTurn } from "@/lib/contracts/turn";
import { makeTrack } from "@/lib/music/track";
import { databaseBefore } from "@/testing/database";
import { pageOfTurns } from "./admin/lists";
import { listSessions } from "./sessions";

const pick = (artist: string, title: string) => ({ ...makeTrack(artist, title), reason: "" });
const [kept, outgoing, newcomer] = [
  pick("Björk", "Jóga"),
  pick("The Cure", "Lullaby"),
  pick("AC/DC feat. Slash", "T.N.T."),
];
const TURNS = {
  answer: { tracks: [kept, outgoing] },
  swap: { tracks: [kept, newcomer] },
  nothing: { text: "Odd text: \0 \ud83c \\u0000" },
  thanks: { understanding: { intent: "thanks" } },
  stopped: { status: "stopped" },
};

test("an upgrade makes old tracks searchable, marks empty turns, and moves a dislike off a swap", async () => {
  const { old, upgrade } = await databaseBefore("0004");
  const now = new Date();
  await old.$executeRaw`INSERT INTO "Listener" ("id", "profile") VALUES ('ana', '{}')`;
  await old.$executeRaw`INSERT INTO "Session" ("id", "listenerId", "memory") VALUES ('s', 'ana', '{}')`;
  for (const [position, [id, own]] of Object.entries(TURNS).entries()) {
    const ranOn = { model: null, sources: ["catalog"] };
    const turn = makeTurn({ id, createdAt: now.toISOString(), text: "", status: "done", ranOn, ...own });
    await old.$executeRaw`INSERT INTO "Turn"
      ("id", "position", "createdAt", "status", "data", "sessionId", "searchText", "confidence", "fallback", "unresolvedReference", "ms")
      VALUES (${join([id, position, now, turn.status, JSON.stringify(turn)])}, 's', '', 1, false, false, 0)`;
    for (const [index, track] of turn.tracks.entries()) {
      await old.$executeRaw`INSERT INTO "Recommendation" ("turnId", "position", "trackId", "sessionId")
        VALUES (${join([id, index + 1, track.id])}, 's')`;
    }
  }
  await old.$executeRaw`INSERT INTO "Feedback" ("listenerId", "sessionId", "turnId", "rating", "track", "trackId")
    VALUES ('ana', 's', 'swap', 'dislike', '{}', ${kept.id})`;

  const database = await upgrade();
  const found = async (q: string) => (await listSessions(database, "ana", { q, limit: 1 })).sessions.length;
  const queries = ["Jóga by Björk", "the cure", "AC/DC", "slash", "Portishead"];
  expect(await Promise.all(queries.map(found))).toEqual([1, 1, 1, 1, 0]);
  const flagged = async (flags: string) =>
    (await pageOfTurns(database, listQuerySchema.parse({ flags }))).turns.map(({ id }) => id);
  expect([await flagged("empty"), await flagged("disliked")]).toEqual([["nothing"], ["answer"]]);
});
