import { type Artist, makeArtist } from "@/lib/music/artist";
import { nameKey } from "@/lib/music/names";
import { popularityOfAudience } from "@/lib/music/popularity";
import { makeTrack, type Track } from "@/lib/music/track";
import { isLiveAlbum, parseTitle } from "@/lib/music/versions";
import type { DeezerArtist, DeezerTrack } from "./replies";

/** `explicit_content_lyrics` when nobody has rated the track. `explicit_lyrics` is then false all the same. */
const UNRATED = new Set([2, 6]);

export function artistOf({ id, name, nb_fan }: DeezerArtist): Artist {
  return makeArtist(name, { popularity: popularityOfAudience(nb_fan, "deezer"), sourceIds: { deezer: String(id) } });
}

export function trackOf(row: DeezerTrack, known: Partial<Track> = {}): Track {
  const album = row.album?.title ?? known.album ?? null;
  const isUnmarkedLive = album !== null && isLiveAlbum(album) && parseTitle(row.title).version === "studio";
  const isUnrated = UNRATED.has(row.explicit_content_lyrics ?? 0);
  return makeTrack(row.artist.name, row.title, {
    ...known,
    ...(isUnmarkedLive && { version: "live" }),
    album,
    credits: row.contributors?.map(({ name }) => name),
    durationMs: row.duration ? row.duration * 1000 : null,
    bpm: row.bpm ? Math.round(row.bpm) : null,
    explicit: row.explicit_lyrics || (isUnrated ? null : (row.explicit_lyrics ?? null)),
    sources: [{ name: "deezer", id: String(row.id), url: pageOf(row) }],
  });
}

/** Search hits, most played first. Of two artists with one name, the one with the lesser hit is marked as a namesake. */
export function hitsOf(rows: readonly DeezerTrack[]): Track[] {
  const bearers = new Map<string, number>();
  return rows
    .toSorted((a, b) => (b.rank ?? 0) - (a.rank ?? 0))
    .map((row) => {
      const key = nameKey(row.artist.name);
      if (!bearers.has(key)) bearers.set(key, row.artist.id);
      return trackOf(row, bearers.get(key) === row.artist.id ? {} : { artistId: `${key}~${row.artist.id}` });
    });
}

export function pageOf({ id }: DeezerTrack): string {
  return `https://www.deezer.com/track/${id}`;
}
