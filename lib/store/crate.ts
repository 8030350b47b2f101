import type { Crate } from "@/lib/contracts/crate";
import type { Rating } from "@/lib/contracts/memory";
import { type Track, trackSchema } from "@/lib/music/track";
import { fromJson } from "./columns";
import type { Database, Queries } from "./database";
import type { SessionRef } from "./sessions";

/** The latest word on a track decides, whichever session it was said in. */
export async function updateCrate(
  queries: Queries,
  { id: sessionId, listenerId }: SessionRef,
  { track, rating, was }: { track: Track; rating: Rating; was: Rating },
): Promise<void> {
  if (rating === "none" && was !== "like") return;
  await dropFromCrate(queries, listenerId, track.id);
  if (rating !== "like") return;
  await queries.crateTrack.create({
    data: { listenerId, trackId: track.id, sessionId, track: JSON.stringify(trackSchema.parse(track)) },
  });
}

export async function dropFromCrate(queries: Queries, listenerId: string, trackId: string): Promise<void> {
  await queries.crateTrack.deleteMany({ where: { listenerId, trackId } });
}

export async function readCrate(database: Database, listenerId: string): Promise<Crate> {
  const rows = await database.crateTrack.findMany({
    where: { listenerId },
    orderBy: { likedAt: "desc" },
    select: { track: true, likedAt: true, session: { select: { id: true, title: true } } },
  });
  return {
    entries: rows.map(({ track, likedAt, session }) => ({
      track: fromJson(trackSchema, track),
      likedAt: likedAt.toISOString(),
      session,
    })),
  };
}

export async function sessionsThatLike(database: Database, listenerId: string, trackId: string): Promise<SessionRef[]> {
  return database.session.findMany({
    where: { listenerId, feedback: { some: { trackId, rating: "like" } } },
    select: { id: true, listenerId: true },
  });
}
