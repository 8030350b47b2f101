import { z } from "zod";
import { trackSchema } from "@/lib/music/track";

export const crateSchema = z.object({
  /** The latest like first. */
  entries: z.array(
    z.object({
      track: trackSchema,
      likedAt: z.iso.datetime(),
      /** Where it was liked; null once that session has been deleted. */
      session: z.object({ id: z.string(), title: z.string() }).nullable(),
    }),
  ),
});
export type Crate = z.infer<typeof crateSchema>;
export type CrateEntry = Crate["entries"][number];
