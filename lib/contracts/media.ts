import { z } from "zod";

const name = z.string().trim().min(1).max(300);

export const mediaQuerySchema = z.object({ artist: name, title: name });
export type MediaQuery = z.infer<typeof mediaQuerySchema>;

export const mediaSchema = z.object({
  /** The cover's address. */
  art: z.string().nullable(),
  /** Whether `/api/media/preview` has audio for the track. */
  preview: z.boolean(),
  /** The track's page at Deezer, which asks for the link wherever its cover or audio is used. */
  link: z.string().nullable(),
});
export type Media = z.infer<typeof mediaSchema>;

export const NO_MEDIA: Media = { art: null, preview: false, link: null };
