import { type Rating, ratingSchema } from "@/lib/contracts/memory";
import { type Track, trackSchema } from "@/lib/music/track";
import { updateCrate } from "./crate";
import type { Database, Queries } from "./database";
import { turnThatShowed } from "./recommendations";
import type { SessionRef } from "./sessions";

/** Returns the rating that this one replaces, as far as the listener's taste still holds it. */
export async function saveRating(
  queries: Queries,
  session: SessionRef,
  { track, rating }: { track: Track; rating: Rating },
): Promise<Rating> {
  const key = { sessionId: session.id, trackId: track.id };
  const earlier = await queries.feedback.findFirst({ where: key, select: { rating: true, counted: true } });
  await queries.feedback.deleteMany({ where: key });
  if (rating !== "none") {
    const turnId = await turnThatShowed(queries, session.id, track.id);
    await queries.feedback.create({
      data: { ...key, turnId, rating, track: JSON.stringify(trackSchema.parse(track)) },
    });
  }
  const was = ratingSchema.parse(earlier?.rating ?? "none");
  await updateCrate(queries, session, { track, rating, was });
  return earlier?.counted ? was : "none";
}

/** By track id. */
export async function readRatings(database: Database, sessionId: string): Promise<Record<string, Rating>> {
  const rows = await database.feedback.findMany({ where: { sessionId }, select: { trackId: true, rating: true } });
  return Object.fromEntries(rows.map((row) => [row.trackId, ratingSchema.parse(row.rating)]));
}
