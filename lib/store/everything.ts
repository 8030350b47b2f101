import { historySchema, memorySchema } from "@/lib/contracts/memory";
import { arrangementSchema } from "@/lib/contracts/playlist";
import { traceSchema } from "@/lib/contracts/trace";
import { turnSchema } from "@/lib/contracts/turn";
import { trackSchema } from "@/lib/music/track";
import { fromJson } from "./columns";
import type { Database } from "./database";
import { readProfile } from "./profiles";
import { listTokens } from "./tokens";

/** All that is kept about a listener, less the hashes of their secrets. */
export async function readEverything(database: Database, listenerId: string): Promise<object> {
  const imports = await database.historyImport.findMany({ where: { listenerId }, orderBy: { createdAt: "asc" } });
  const crate = await database.crateTrack.findMany({ where: { listenerId }, orderBy: { likedAt: "asc" } });
  return {
    profile: await readProfile(database, listenerId),
    history: imports.map(({ label, createdAt, data }) => ({ label, createdAt, ...fromJson(historySchema, data) })),
    crate: crate.map(({ likedAt, track }) => ({ likedAt, track: fromJson(trackSchema, track) })),
    tokens: await listTokens(database, listenerId),
    sessions: await readSessions(database, listenerId),
  };
}

/** Every other table cascades from the listener's row. */
export async function deleteEverything(database: Database, listenerId: string): Promise<void> {
  await database.listener.deleteMany({ where: { id: listenerId } });
}

async function readSessions(database: Database, listenerId: string): Promise<object[]> {
  const rows = await database.session.findMany({
    where: { listenerId },
    omit: { listenerId: true, searchText: true, position: true },
    include: { turns: { select: { data: true, trace: true }, orderBy: { position: "asc" } }, feedback: true },
    orderBy: { createdAt: "asc" },
  });
  return rows.map(({ memory, arrangement, turns, feedback, ...session }) => ({
    ...session,
    memory: fromJson(memorySchema, memory),
    arrangement: fromJson(arrangementSchema, arrangement),
    turns: turns.map(({ data, trace }) => ({
      ...fromJson(turnSchema, data),
      trace: trace && fromJson(traceSchema, trace),
    })),
    ratings: feedback.map(({ rating, updatedAt, track }) => ({
      rating,
      updatedAt,
      track: fromJson(trackSchema, track),
    })),
  }));
}
