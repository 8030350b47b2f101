import { z } from "zod";
import { trackSchema } from "@/lib/music/track";
import { MAX_MESSAGE_LENGTH } from "./api";
import { MAX_COUNT } from "./query";
import { argumentSchema } from "./turn";

export const trackCountSchema = z.int().min(1).max(MAX_COUNT).describe("How many tracks");

/** The facts that are worth a host's tokens. */
const listedTrackSchema = trackSchema
  .pick({ id: true, title: true, artist: true, credits: true, album: true, version: true, year: true, genres: true })
  .extend({ popularity: z.number().nullable().describe("Of the artist, 0 to 1") });
export type ListedTrack = z.infer<typeof listedTrackSchema>;

const notes = z.array(z.string()).describe("What was not found, relaxed or unavailable");

export const searchResultSchema = z.object({ tracks: z.array(listedTrackSchema), notes });
export type SearchResult = z.infer<typeof searchResultSchema>;

export const recommendInputSchema = z.object({
  text: z
    .string()
    .trim()
    .min(1)
    .max(MAX_MESSAGE_LENGTH)
    .optional()
    .describe("What the listener wants to hear, or a follow-up, in their own words"),
  recipe: z
    .object({ prompt: z.string(), values: z.record(z.string(), z.string()).default({}) })
    .optional()
    .describe("In place of text: one of this server's prompts, with its arguments"),
  sessionId: z.string().max(100).optional().describe("From an earlier result, to continue that conversation"),
  count: trackCountSchema.optional(),
});
export type RecommendInput = z.infer<typeof recommendInputSchema>;

export const recommendationSchema = z.object({
  sessionId: z.string(),
  reply: z.string(),
  tracks: z.array(listedTrackSchema.extend({ reason: z.string() })),
  notes,
  debate: z.array(argumentSchema.pick({ agent: true, kind: true, trackId: true, text: true })),
});
export type Recommendation = z.infer<typeof recommendationSchema>;
