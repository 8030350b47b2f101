import { z } from "zod";
import { sourceNameSchema } from "@/lib/music/track";
import { actionSchema } from "./action";
import { cursorSchema, nextSchema } from "./paging";
import { arrangementSchema } from "./playlist";
import { MAX_COUNT, ratingSchema, trackIdSchema } from "./query";
import { turnSchema } from "./turn";

export const MAX_MESSAGE_LENGTH = 4000;
const MOST_LISTED = 200;

const messageSchema = z
  .string()
  .trim()
  .min(1, "Say what you would like to hear.")
  .max(
    MAX_MESSAGE_LENGTH,
    `A message may have ${MAX_MESSAGE_LENGTH} characters at most. Shorten it and send it again.`,
  );

export const errorSchema = z.object({ error: z.object({ code: z.string(), message: z.string() }) });

export const healthSchema = z.object({
  ok: z.boolean(),
  model: z.string().nullable(),
  embeddings: z.string().nullable(),
  sources: z.array(sourceNameSchema),
  catalog: z.object({ artists: z.number(), tracks: z.number() }),
  /** What is configured but not working or not ready yet, with the cure. */
  notices: z.array(z.object({ part: z.string(), message: z.string() })),
});
export type Health = z.infer<typeof healthSchema>;

export const createdSchema = z.object({ id: z.string() });

export const understandRequestSchema = z.object({ text: messageSchema });

export const turnRequestSchema = z
  .object({
    text: messageSchema.optional(),
    action: actionSchema.optional(),
    count: z.int().min(1).max(MAX_COUNT).optional(),
    /** The track that the listener is hearing, which is what "this one" then means. */
    playing: trackIdSchema.optional(),
  })
  .refine((request) => request.text !== undefined || request.action !== undefined, "Send a text or an action.");
export type TurnRequest = z.infer<typeof turnRequestSchema>;

export const sessionSchema = z.object({
  id: z.string(),
  title: z.string(),
  turns: z.array(turnSchema),
  /** False for a visitor to a shared session. */
  owned: z.boolean(),
  /** How many turns the shared link shows; null while the session is private. */
  sharedTurns: z.number().nullable(),
  /** The shared link; null while the session is private. */
  sharePath: z.string().nullable(),
  /** By track id, whichever session they were given in. Empty for a visitor. */
  ratings: z.record(z.string(), ratingSchema),
  /** The ids of the shown tracks that a ban on an artist or a song keeps off the playlist. */
  banned: z.array(z.string()),
  /** Those that the shared turns themselves ban. The owner's lasting blocks are private. */
  bannedForVisitors: z.array(z.string()),
  /** Empty for a visitor. */
  arrangement: arrangementSchema,
});
export type Session = z.infer<typeof sessionSchema>;

export const sessionQuerySchema = z.object({
  q: z.string().max(200).default(""),
  limit: z.coerce.number().int().min(1).max(MOST_LISTED).default(MOST_LISTED),
  after: cursorSchema.optional(),
});
export type SessionQuery = z.infer<typeof sessionQuerySchema>;

export const sessionListSchema = z.object({
  sessions: z.array(z.object({ id: z.string(), title: z.string(), updatedAt: z.iso.datetime(), shared: z.boolean() })),
  next: nextSchema,
});
export type SessionList = z.infer<typeof sessionListSchema>;

export const renameRequestSchema = z.object({ title: z.string().trim().min(1).max(120) });

export const playRequestSchema = z.object({ trackId: trackIdSchema });

export const feedbackRequestSchema = playRequestSchema.extend({ rating: ratingSchema });
