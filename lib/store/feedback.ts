import { type Rating, ratingSchema } from "@/lib/contracts/memory";
import { type Track, trackSchema } from "@/lib/music/track";
import type { Database, Queries } from "./database";
import { turnThatShowed } from "./recommendations";

/** Returns the rating that this one replaces. */
export async function saveRating(
  queries: Queries,
  sessionId: string,
  { track, rating }: { track: Track; rating: Rating },
): Promise<Rating> {
  const key = { sessionId, trackId: track.id };
  const earlier = await queries.feedback.findFirst({ where: key, select: { rating: true } });
  await queries.feedback.deleteMany({ where: key });
  if (rating !== "none") {
    const turnId = await turnThatShowed(queries, sessionId, track.id);
    await queries.feedback.create({
      data: { ...key, turnId, rating, track: JSON.stringify(trackSchema.parse(track)) },
    });
  }
  return ratingSchema.parse(earlier?.rating ?? "none");
}

/** By track id. */
export async function readRatings(database: Database, sessionId: string): Promise<Record<string, Rating>> {
  const rows = await database.feedback.findMany({ where: { sessionId }, select: { trackId: true, rating: true } });
  return Object.fromEntries(rows.map((row) => [row.trackId, ratingSchema.parse(row.rating)]));
}
