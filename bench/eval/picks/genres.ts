import { z } from "zod";
import { decadeOf } from "@/lib/music/eras";
import { nameKey, phraseKey } from "@/lib/music/names";
import { Conversation } from "@/testing/conversation";
import { readLines } from "../understanding/public-sets";
import type { Row } from "../understanding/scores";
import type { World } from "./world";

/** A genre and decade make a request when this many of the listed artists have such an album. */
const LEAST_ARTISTS = 3;
const albumSchema = z.object({ artist: z.string(), year: z.number(), genres: z.array(z.string()) });

/** Of the picks by an artist on the list, how many are by one who carries the asked genre there, by that very name. */
export async function scoreGenres(world: World): Promise<Row[]> {
  const genresByArtist = new Map<string, Set<string>>();
  const requests = new Map<string, { genre: string; artists: Set<string> }>();
  for (const { artist, year, genres } of readLines(world.testData, "albums", albumSchema)) {
    const key = nameKey(artist);
    genresByArtist.set(key, new Set([...(genresByArtist.get(key) ?? []), ...genres.map(phraseKey)]));
    for (const genre of genres) {
      const text = `${genre.toLowerCase()} from the ${decadeOf(year)}s`;
      requests.set(text, {
        genre: phraseKey(genre),
        artists: (requests.get(text)?.artists ?? new Set<string>()).add(key),
      });
    }
  }
  const verdicts: boolean[] = [];
  for (const [text, { genre, artists }] of requests) {
    if (artists.size < LEAST_ARTISTS || !world.isScored(text)) continue;
    for (const { artist } of (await new Conversation(world.parts).say(text)).tracks) {
      const listed = genresByArtist.get(nameKey(artist));
      if (listed) verdicts.push(listed.has(genre));
    }
  }
  const value = verdicts.filter(Boolean).length / verdicts.length;
  return [
    {
      measure: "Genre and decade: picks by a listed artist who carries the genre",
      value,
      target: "≥ 0.85",
      n: verdicts.length,
    },
  ];
}
