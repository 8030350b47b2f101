import { z } from "zod";
import { type Rating, ratingSchema } from "@/lib/contracts/query";
import type { MemoryEvent } from "@/lib/memory/events";
import { type Track, trackSchema } from "@/lib/music/track";
import { fromJson } from "./columns";
import type { Database, Queries } from "./database";
import type { Feedback } from "./generated/client";
import { turnThatShowed } from "./recommendations";
import type { SessionRef } from "./sessions";

const ratingRowsSchema = z.array(z.object({ trackId: z.string(), rating: ratingSchema }));

/** Replaces what the listener last said of the track, in any session. Gives what their taste must learn from that. */
export async function saveRating(
  queries: Queries,
  { id: sessionId, listenerId }: SessionRef,
  { track, rating }: { track: Track; rating: Rating },
): Promise<MemoryEvent[]> {
  const key = { listenerId, trackId: track.id };
  const earlier = await queries.feedback.findFirst({ where: key });
  await queries.feedback.deleteMany({ where: key });
  if (rating !== "none") {
    const turnId = await turnThatShowed(queries, sessionId, track.id);
    await queries.feedback.create({
      data: { ...key, sessionId, turnId, rating, track: JSON.stringify(trackSchema.parse(track)) },
    });
  }
  return [...(earlier ? withdrawalOf(earlier) : []), { type: "rate", track, rating, was: "none" }];
}

export async function ratingOf(queries: Queries, listenerId: string, trackId: string): Promise<Rating> {
  const row = await queries.feedback.findFirst({ where: { listenerId, trackId }, select: { rating: true } });
  return ratingSchema.parse(row?.rating ?? "none");
}

/** Takes from the taste what this rating added. It goes by the track as it was then, since sources differ on genres. */
export function withdrawalOf({ track, rating, counted }: Feedback): MemoryEvent[] {
  if (!counted) return [];
  return [{ type: "rate", track: fromJson(trackSchema, track), rating: "none", was: ratingSchema.parse(rating) }];
}

/** By track id: the owner's ratings of the tracks that the session showed, wherever they were given. */
export async function readRatings(database: Database, sessionId: string): Promise<Record<string, Rating>> {
  const rows = await database.$queryRaw`
    SELECT given."trackId", given."rating"
    FROM "Session" AS session
    JOIN "Recommendation" AS shown ON shown."sessionId" = session."id"
    JOIN "Feedback" AS given ON given."listenerId" = session."listenerId" AND given."trackId" = shown."trackId"
    WHERE session."id" = ${sessionId} AND given."rating" <> 'none'`;
  return Object.fromEntries(ratingRowsSchema.parse(rows).map(({ trackId, rating }) => [trackId, rating]));
}
