import { z } from "zod";
import { decadeOf } from "@/lib/music/eras";
import { nameKey } from "@/lib/music/names";
import { Conversation } from "@/testing/conversation";
import { vocabulary } from "@/testing/data";
import { readLines } from "../understanding/public-sets";
import type { Row } from "../understanding/scores";
import type { World } from "./world";

/** A genre and decade make a request when this many of the listed artists have such an album. */
const LEAST_ARTISTS = 3;
const albumSchema = z.object({ artist: z.string(), year: z.number(), genres: z.array(z.string()) });

/**
 * Of the picks by an artist on the list, how many are by one who carries the asked genre there. The list files an album
 * under "technical death metal" without repeating "death metal", so the figure is given with and without sub-genres.
 */
export async function scoreGenres(world: World): Promise<Row[]> {
  const genresByArtist = new Map<string, Set<string>>();
  const requests = new Map<string, { genre: string; artists: Set<string> }>();
  for (const { artist, year, genres } of readLines(world.testData, "albums", albumSchema)) {
    const key = nameKey(artist);
    genresByArtist.set(
      key,
      new Set([...(genresByArtist.get(key) ?? []), ...genres.map((genre) => vocabulary.genreName(genre))]),
    );
    for (const genre of genres) {
      const text = `${genre.toLowerCase()} from the ${decadeOf(year)}s`;
      requests.set(text, {
        genre: vocabulary.genreName(genre),
        artists: (requests.get(text)?.artists ?? new Set<string>()).add(key),
      });
    }
  }
  const verdicts: { exact: boolean; kindOf: boolean }[] = [];
  for (const [text, { genre, artists }] of requests) {
    if (artists.size < LEAST_ARTISTS || !world.isScored(text)) continue;
    for (const { artist } of (await new Conversation(world.deps).say(text)).tracks) {
      const listed = genresByArtist.get(nameKey(artist));
      if (listed)
        verdicts.push({ exact: listed.has(genre), kindOf: [...listed].some((own) => vocabulary.isKindOf(own, genre)) });
    }
  }
  const n = verdicts.length;
  const share = (way: "exact" | "kindOf"): number => verdicts.filter((verdict) => verdict[way]).length / n;
  return [
    {
      measure: "Genre and decade: listed artists who carry the genre or a kind of it",
      value: share("kindOf"),
      target: "≥ 0.85",
      n,
    },
    { measure: "  under that very name", value: share("exact"), target: "", n },
  ];
}
