import { historySchema, memorySchema } from "@/lib/contracts/memory";
import { arrangementSchema } from "@/lib/contracts/playlist";
import { traceSchema } from "@/lib/contracts/trace";
import { turnSchema } from "@/lib/contracts/turn";
import { type Track, trackSchema } from "@/lib/music/track";
import { fromJson } from "./columns";
import type { Database } from "./database";
import type { Feedback } from "./generated/client";
import { readProfile } from "./profiles";
import { listTokens } from "./tokens";

/** All that is kept about a listener, less the hashes of their secrets. */
export async function readEverything(database: Database, listenerId: string): Promise<object> {
  const imports = await database.historyImport.findMany({ where: { listenerId }, orderBy: { createdAt: "asc" } });
  const rows = await database.feedback.findMany({ where: { listenerId }, orderBy: { updatedAt: "asc" } });
  const ratings = rows.map(ratingOf);
  return {
    profile: await readProfile(database, listenerId),
    history: imports.map(({ label, createdAt, data }) => ({ label, createdAt, ...fromJson(historySchema, data) })),
    crate: ratings
      .filter(({ rating }) => rating === "like")
      .map(({ updatedAt, track }) => ({ likedAt: updatedAt, track })),
    ratings,
    tokens: await listTokens(database, listenerId),
    sessions: await readSessions(database, listenerId),
  };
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
    ratings: feedback.filter(({ rating }) => rating !== "none").map(ratingOf),
  }));
}

function ratingOf({ rating, updatedAt, track }: Feedback): { rating: string; updatedAt: Date; track: Track } {
  return { rating, updatedAt, track: fromJson(trackSchema, track) };
}
