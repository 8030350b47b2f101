import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { parse } from "csv-parse/sync";
import { z } from "zod";
import type { SceneArtist, SceneTrack } from "@/lib/formats/scene-files";
import { creditedKeys } from "@/lib/music/credits";
import { fold, nameKey } from "@/lib/music/names";
import { makeTrack } from "@/lib/music/track";
import { parseTitle } from "@/lib/music/versions";
import { nameKeysOf } from "./roster";

const listingSchema = z.object({ artist: z.string(), title: z.string() });
type Listing = z.infer<typeof listingSchema>;

const titleKey = (title: string): string => nameKey(parseTitle(title).song);
/** Spaced at both ends, so that a search for one in another finds whole words only. */
const wordsOf = (title: string): string => ` ${fold(title)} `.replace(/[^\p{L}\p{N}]+/gu, " ");

/** A public list of songs that exist. Absence from it proves nothing. */
export class KnownSongs {
  private readonly titlesByArtist = new Map<string, string[]>();

  constructor(listings: readonly Listing[]) {
    for (const { artist, title } of listings) {
      for (const key of creditedKeys(makeTrack(artist, title).credits)) {
        const titles = this.titlesByArtist.get(key) ?? [];
        titles.push(title);
        this.titlesByArtist.set(key, titles);
      }
    }
  }

  hasTitle(artist: SceneArtist, track: SceneTrack): boolean {
    const key = titleKey(track.title);
    return this.titlesUnder(artist, track).some((title) => titleKey(title) === key);
  }

  /** Recordings wrap a classical work in more words: "Suite bergamasque, L. 75: III. Clair de lune". */
  hasWithinTitle(artist: SceneArtist, track: SceneTrack): boolean {
    const words = wordsOf(track.title);
    return this.titlesUnder(artist, track).some((title) => wordsOf(title).includes(words));
  }

  /** All that is listed under the artist, an alias, or someone credited on the track. */
  private titlesUnder(artist: SceneArtist, track: SceneTrack): string[] {
    return [...nameKeysOf(artist), ...track.guests.map(nameKey)].flatMap((key) => this.titlesByArtist.get(key) ?? []);
  }
}

export function readKnownSongs(file: string): KnownSongs {
  const rows = parse(gunzipSync(readFileSync(file)), { delimiter: "\t", columns: true, quote: false });
  return new KnownSongs(z.array(listingSchema).parse(rows));
}
