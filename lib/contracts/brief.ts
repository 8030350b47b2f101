import { z } from "zod";
import { artistSchema } from "@/lib/music/artist";
import { trackSchema } from "@/lib/music/track";
import { tasteSchema } from "./memory";
import { criterionSchema } from "./query";

/** A named artist, track or album, as a source knows it. */
const anchorSchema = z.object({
  criterion: criterionSchema,
  artist: artistSchema,
  /** The named track, or the named album's tracks. Empty when only the artist is known. */
  tracks: z.array(trackSchema),
});
export type Anchor = z.infer<typeof anchorSchema>;

/** One turn's query, with its names looked up and the listener's profile beside it. */
export const briefSchema = z.object({
  count: z.number().int(),
  /** Those that come from the profile are private, so no prompt or wording may name a block. */
  criteria: z.array(criterionSchema),
  anchors: z.array(anchorSchema),
  taste: tasteSchema,
});
export type Brief = z.infer<typeof briefSchema>;
