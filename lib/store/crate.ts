import type { Crate } from "@/lib/contracts/crate";
import type { MemoryEvent } from "@/lib/memory/events";
import { trackSchema } from "@/lib/music/track";
import { fromJson } from "./columns";
import type { Database } from "./database";
import { withdrawalOf } from "./feedback";
import { changeMemory, changeProfile } from "./remembering";

export async function readCrate(database: Database, listenerId: string): Promise<Crate> {
  const rows = await database.feedback.findMany({
    where: { listenerId, rating: "like" },
    orderBy: { updatedAt: "desc" },
    select: { track: true, updatedAt: true, session: { select: { id: true, title: true } } },
  });
  return {
    entries: rows.map(({ track, updatedAt, session }) => ({
      track: fromJson(trackSchema, track),
      likedAt: updatedAt.toISOString(),
      session,
    })),
  };
}

/** Takes back the like. Its row stays, so that the track can be put back in its place. */
export function takeOutOfCrate(database: Database, listenerId: string, trackId: string): Promise<void> {
  const where = { listenerId, trackId, rating: "like" };
  return database.$transaction(async (queries) => {
    const like = await queries.feedback.findFirst({ where });
    if (like?.sessionId) {
      // Otherwise "undo" in that session would still offer to take back this like.
      const track = fromJson(trackSchema, like.track);
      await changeMemory(queries, like.sessionId, [{ type: "rate", track, rating: "none", was: "like" }]);
    }
    await changeProfile(queries, listenerId, async () => {
      // Read again now that the listener's row is held, so that of two removals at once only one counts.
      const likes = await queries.feedback.findMany({ where });
      await queries.feedback.updateMany({ where, data: { rating: "none" } });
      return likes.flatMap(withdrawalOf);
    });
  });
}

/** False when the track is not in the crate afterwards: it never was, or it has been rated since. */
export function putBackInCrate(database: Database, listenerId: string, trackId: string): Promise<boolean> {
  const key = { listenerId, trackId };
  return database.$transaction(async (queries) => {
    await changeProfile(queries, listenerId, async () => {
      const where = { ...key, rating: "none" };
      const restored = await queries.feedback.updateManyAndReturn({ where, data: { rating: "like" } });
      return restored.filter(({ counted }) => counted).map(({ track }) => likeOf(track));
    });
    return (await queries.feedback.count({ where: { ...key, rating: "like" } })) > 0;
  });
}

function likeOf(track: string): MemoryEvent {
  return { type: "rate", track: fromJson(trackSchema, track), rating: "like", was: "none" };
}
