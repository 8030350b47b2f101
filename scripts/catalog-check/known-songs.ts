import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { parse } from "csv-parse/sync";
import { z } from "zod";
import type { SceneArtist, SceneTrack } from "@/lib/formats/scene-files";
import { creditedKeys } from "@/lib/music/credits";
import { nameKey } from "@/lib/music/names";
import { makeTrack } from "@/lib/music/track";
import { parseTitle } from "@/lib/music/versions";
import { nameKeysOf } from "./roster";

const listingSchema = z.object({ artist: z.string(), title: z.string() });
type Listing = z.infer<typeof listingSchema>;

const titleKey = (title: string): string => nameKey(parseTitle(title).song);

/** A public list of songs that exist. Absence from it proves nothing. */
export class KnownSongs {
  private readonly pairs = new Set<string>();

  constructor(listings: readonly Listing[]) {
    for (const { artist, title } of listings) {
      const song = titleKey(title);
      for (const key of creditedKeys(makeTrack(artist, title).credits)) this.pairs.add(`${key}:${song}`);
    }
  }

  /** The list has this very title under the artist, an alias, or someone credited on the track. */
  confirms(artist: SceneArtist, track: SceneTrack): boolean {
    const song = titleKey(track.title);
    return [...nameKeysOf(artist), ...track.guests.map(nameKey)].some((key) => this.pairs.has(`${key}:${song}`));
  }
}

export function readKnownSongs(file: string): KnownSongs {
  const rows = parse(gunzipSync(readFileSync(file)), { delimiter: "\t", columns: true, quote: false });
  return new KnownSongs(z.array(listingSchema).parse(rows));
}
