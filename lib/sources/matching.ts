import type { Artist } from "@/lib/music/artist";
import { creditedKeys } from "@/lib/music/credits";
import { nameKey, sameName } from "@/lib/music/names";
import { DEEP_CUT, type Track, type Work } from "@/lib/music/track";
import { parseTitle } from "@/lib/music/versions";

/** The place in an artist's own chart at which a track stands half as high as their best known. */
const HALF_STANDING_AT = 4;

/** Blind to remarks such as "(Remastered)". */
export function sameTitle(a: string, b: string): boolean {
  return sameName(parseTitle(a).song, parseTitle(b).song);
}

/** The search hits that really are the work, studio takes first. Searches also return tributes and near misses. */
export function recordingsOf(work: Work, hits: readonly Track[]): Track[] {
  const isTheirs = ({ credits }: Track): boolean =>
    work.artist === null || creditedKeys(credits).has(nameKey(work.artist));
  return distinct(hits.filter((hit) => isGenuine(hit) && sameTitle(hit.title, work.title) && isTheirs(hit))).sort(
    (a, b) => Number(b.version === "studio") - Number(a.version === "studio"),
  );
}

export function isGenuine({ version }: Track): boolean {
  return version !== "imitation";
}

/** The first of each recording's editions. */
export function distinct(tracks: readonly Track[]): Track[] {
  const byId = new Map<string, Track>();
  for (const track of tracks) if (!byId.has(track.id)) byId.set(track.id, track);
  return [...byId.values()];
}

/** An artist's chart, best known first, with each track's standing and what is known of the artist. */
export function chartOf(artist: Artist, tracks: readonly Track[]): Track[] {
  return distinct(tracks.filter(isGenuine)).map((track, place) =>
    sameName(track.artist, artist.name) ? { ...withArtist(track, artist), standing: standingAt(place) } : track,
  );
}

/** `place` counts from 0. */
export function standingAt(place: number): number {
  return 1 / (1 + place / HALF_STANDING_AT);
}

export function deepCutsIn(chart: readonly Track[]): Track[] {
  return chart.filter(({ standing }) => standing !== null && standing <= DEEP_CUT);
}

/** A search by name finds the best-known bearer, so a lesser-known namesake can be asked about only by id. */
export function isFoundByName(artist: Pick<Artist, "id">): boolean {
  return !artist.id.includes("~");
}

export function withArtist(track: Track, artist: Artist): Track {
  return {
    ...track,
    artistId: artist.id,
    genres: track.genres.length > 0 ? track.genres : artist.genres,
    popularity: artist.popularity ?? track.popularity,
    country: track.country ?? artist.country,
  };
}
