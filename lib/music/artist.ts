import { z } from "zod";
import { nameKey } from "./names";

export const voiceSchema = z.enum(["female", "male", "mixed"]);
export type Voice = z.infer<typeof voiceSchema>;

export const artistSchema = z.object({
  /** The name's key. A lesser-known namesake adds `~` and a source's id. */
  id: z.string(),
  name: z.string(),
  genres: z.array(z.string()),
  moods: z.array(z.string()),
  popularity: z.number().nullable(),
  country: z.string().nullable(),
  /** The middle year of the known tracks. */
  year: z.number().nullable(),
  energy: z.number().nullable(),
  /** Completes "known for …". */
  sound: z.string().nullable(),
  /** This artist's id at each service that knows one. */
  sourceIds: z.record(z.string(), z.string()),
});
export type Artist = z.infer<typeof artistSchema>;

export function makeArtist(name: string, known: Partial<Artist> = {}): Artist {
  return {
    id: nameKey(name),
    name,
    genres: [],
    moods: [],
    popularity: null,
    country: null,
    year: null,
    energy: null,
    sound: null,
    sourceIds: {},
    ...known,
  };
}

/** Two sources' accounts of an artist. The first is trusted, and the second fills its gaps if it means the same name. */
export function mergeArtists(first: Artist, second: Artist): Artist {
  if (first.id !== second.id) return first;
  return {
    ...first,
    genres: [...new Set([...first.genres, ...second.genres])],
    moods: [...new Set([...first.moods, ...second.moods])],
    popularity: first.popularity ?? second.popularity,
    country: first.country ?? second.country,
    sourceIds: { ...second.sourceIds, ...first.sourceIds },
  };
}
