import { z } from "zod";
import { artistSchema } from "@/lib/music/artist";
import { yearsSchema } from "@/lib/music/eras";
import { trackSchema } from "@/lib/music/track";
import { dialsSchema, tasteSchema } from "./memory";
import { wishSchema } from "./wish";

/** Enforced by code and never relaxed. */
const constraintsSchema = z.object({
  /** When not empty, every track is by one of these. */
  onlyArtists: z.array(z.string()),
  years: z.array(yearsSchema),
  vocals: z.enum(["none", "required"]).nullable(),
  clean: z.boolean(),
  avoids: z.array(wishSchema),
  /** The listener's lasting avoids. They are private, so no prompt or wording may name them. */
  blocks: z.array(wishSchema),
  /** Song keys: shown, disliked, or heard when something new is wanted. */
  spent: z.array(z.string()),
});
export type Constraints = z.infer<typeof constraintsSchema>;

/** A named artist, track or album, as a source knows it. */
const anchorSchema = z.object({
  wish: wishSchema,
  artist: artistSchema,
  /** The named track, or the named album's tracks. Empty when only the artist is known. */
  tracks: z.array(trackSchema),
});
export type Anchor = z.infer<typeof anchorSchema>;

export const briefSchema = z.object({
  count: z.number().int(),
  constraints: constraintsSchema,
  wishes: z.array(wishSchema),
  dials: dialsSchema,
  anchors: z.array(anchorSchema),
  taste: tasteSchema,
});
export type Brief = z.infer<typeof briefSchema>;
