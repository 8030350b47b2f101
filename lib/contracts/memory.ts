import { z } from "zod";
import { trackSchema } from "@/lib/music/track";
import { criterionSchema, EMPTY_QUERY, querySchema, ratingSchema } from "./query";

export const pickSchema = trackSchema.extend({
  reason: z.string(),
  /** The one of its genres that the judge calls it by. */
  genre: z.string().optional(),
  /** The reason draws on the listener's profile or history, and so does any turn that repeats it. */
  personal: z.boolean().optional(),
});
export type PickedTrack = z.infer<typeof pickSchema>;

export const memorySchema = z.object({
  /** Where the conversation stands. */
  query: querySchema.default(EMPTY_QUERY),
  /** Oldest first, for undo. */
  earlierQueries: z.array(querySchema).default([]),
  /** The first answer that had tracks, and the most recent ones, oldest first. */
  firstAnswer: z.array(pickSchema).default([]),
  answers: z.array(z.array(pickSchema)).default([]),
  /** The song key of everything shown. */
  shown: z.array(z.string()).default([]),
  /** The track last played, rated or referred to since the latest answer. */
  focus: z.string().nullable().default(null),
  /** The artist that a question named, until a track takes the focus. */
  discussed: z.string().nullable().default(null),
  /** Ratings given since the conversation last moved, which "undo" takes back, each with any that it replaced. */
  lastRatings: z
    .array(z.object({ trackId: z.string(), rating: ratingSchema, replaced: ratingSchema.optional() }))
    .default([]),
  /** The track last played. */
  lastPlayed: z.string().nullable().default(null),
  /** The latest request left the query as it was, so "undo" must not yet take back the one before. */
  standstill: z.boolean().default(false),
  /** The wish ids of the blocks made in this session, which are the only ones that "undo" may lift. */
  blocked: z.array(z.string()).default([]),
});
export type Memory = z.infer<typeof memorySchema>;

const affinities = z.record(z.string(), z.number()).default({});

export const tasteSchema = z.object({
  /** Above zero for liked, below for disliked, by name. */
  artists: affinities,
  genres: affinities,
  /** How often each was asked for. */
  activities: affinities,
  /** One point for each recent answer, oldest first: how taste moves. */
  trail: z
    .array(z.object({ genre: z.string().nullable(), energy: z.number().nullable(), obscurity: z.number().nullable() }))
    .default([]),
});
export type Taste = z.infer<typeof tasteSchema>;

export const profileSchema = z.object({
  blocks: z.array(criterionSchema).default([]),
  taste: tasteSchema.prefault({}),
  /** Song keys. */
  disliked: z.array(z.string()).default([]),
});
export type Profile = z.infer<typeof profileSchema>;

/** An imported listening history. */
export const historySchema = z.object({
  /** Most played first. */
  artists: z.array(z.object({ name: z.string(), plays: z.number() })).default([]),
  /** The song key of everything heard, and its loose key where that differs. */
  songs: z.array(z.string()).default([]),
});
export type History = z.infer<typeof historySchema>;
