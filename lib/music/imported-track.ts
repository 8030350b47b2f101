import { z } from "zod";

const share = z.number().min(0).max(1).nullable();

/** One recording from a listener's own track file, as the store keeps it and the catalogue reads it. */
export const importedTrackSchema = z.object({
  /** As the file has it, version remarks included. */
  title: z.string().min(1),
  /** The main artist first. */
  credits: z.array(z.string().min(1)).min(1),
  /** The file's id for the main artist, which keeps namesakes apart. */
  artistSourceId: z.string().nullable(),
  album: z.string().nullable(),
  /** The earliest among the rows that are no reissue or compilation; null when there is no such row. */
  year: z.number().int().nullable(),
  durationMs: z.number().nullable(),
  bpm: z.number().nullable(),
  explicit: z.boolean().nullable(),
  energy: share,
  valence: share,
  instrumentalness: share,
  trackPopularity: share,
  /** On the scale of `popularityOfAudience`. */
  artistPopularity: share,
  artistGenres: z.array(z.string()),
  /** Genres given for the row or its playlist. They are noisy, so they serve only when the artist has none. */
  trackGenres: z.array(z.string()),
});
export type ImportedTrack = z.infer<typeof importedTrackSchema>;
