import { z } from "zod";
import { trackSchema } from "@/lib/music/track";
import { likenessSchema } from "./understanding";
import { wishSchema } from "./wish";

const level = z.number().nullable().default(null);

/** The settings of a request that are not things: how obscure, how lively, how close. */
export const dialsSchema = z.object({
  /** 0 familiar, 1 obscure. */
  obscurity: level,
  energy: level,
  valence: level,
  likeness: likenessSchema.nullable().default(null),
  /** Genres and moods to have less of, short of ruling them out. */
  less: z.array(wishSchema).default([]),
  period: z.enum(["early", "late"]).nullable().default(null),
  soundtrack: z.string().nullable().default(null),
  deepCuts: z.boolean().default(false),
  newToMe: z.boolean().default(false),
  surprise: z.boolean().default(false),
});
export type Dials = z.infer<typeof dialsSchema>;

/** Where a conversation stands. Wishes and dials last until the topic changes, avoids for the session. */
export const topicSchema = z.object({
  wishes: z.array(wishSchema).default([]),
  dials: dialsSchema.prefault({}),
  avoids: z.array(wishSchema).default([]),
});
export type Topic = z.infer<typeof topicSchema>;

export const ratingSchema = z.enum(["like", "dislike", "none"]);
export type Rating = z.infer<typeof ratingSchema>;

export const pickSchema = trackSchema.extend({
  reason: z.string(),
  /** The one of its genres that the judge calls it by. */
  genre: z.string().optional(),
  /** The reason draws on the listener's profile or history, and so does any turn that repeats it. */
  personal: z.boolean().optional(),
});
export type PickedTrack = z.infer<typeof pickSchema>;

export const memorySchema = z.object({
  topic: topicSchema.prefault({}),
  /** Earlier topics, oldest first, for undo and corrections. */
  earlierTopics: z.array(topicSchema).default([]),
  /** The first answer that had tracks, and the most recent ones, oldest first. */
  firstAnswer: z.array(pickSchema).default([]),
  answers: z.array(z.array(pickSchema)).default([]),
  /** The song key of everything shown. */
  shown: z.array(z.string()).default([]),
  /** The track last played, rated or referred to since the latest answer. */
  focus: z.string().nullable().default(null),
  /** The artist that a question named, until a track takes the focus. */
  discussed: z.string().nullable().default(null),
  /** Ratings given since the conversation last moved, which is what "undo" then takes back. */
  lastRatings: z.array(z.object({ trackId: z.string(), rating: ratingSchema })).default([]),
  /** The track last played since the latest answer. */
  lastPlayed: z.string().nullable().default(null),
  /** The latest request left the topic as it was, so "undo" must not yet take back the one before. */
  standstill: z.boolean().default(false),
  /**
   * The wish ids of the blocks made in this session, which are the only ones that "undo" may lift.
   * A session of version 0.1.0 has no such list, and may lift any.
   */
  blocked: z.array(z.string()).optional(),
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
  blocks: z.array(wishSchema).default([]),
  taste: tasteSchema.prefault({}),
  /** Song keys. */
  disliked: z.array(z.string()).default([]),
});
export type Profile = z.infer<typeof profileSchema>;

/** An imported listening history. */
export const historySchema = z.object({
  /** Most played first. */
  artists: z.array(z.object({ name: z.string(), plays: z.number() })).default([]),
  /** The song key of everything heard. */
  songs: z.array(z.string()).default([]),
});
export type History = z.infer<typeof historySchema>;
