import type { History } from "@/lib/contracts/memory";
import type { PlayCount } from "@/lib/formats/history/listen";
import { heardKeys } from "@/lib/music/heard";
import { nameKey } from "@/lib/music/names";
import { makeTrack } from "@/lib/music/track";

/** Plays count for a song's main artist, and all versions of a song are one. */
export function historyOf(counts: readonly PlayCount[]): History {
  const artists: History["artists"] = [];
  const songs = new Set<string>();
  for (const { artist, title, plays } of counts) {
    const track = makeTrack(artist, title);
    artists.push({ name: track.artist, plays });
    for (const key of heardKeys(track)) songs.add(key);
  }
  return addUp([{ artists, songs: [...songs] }]);
}

/** An artist keeps the spelling that comes first. */
export function addUp(histories: readonly History[]): History {
  const artists = new Map<string, History["artists"][number]>();
  for (const { name, plays } of histories.flatMap((history) => history.artists)) {
    const known = artists.get(nameKey(name)) ?? { name, plays: 0 };
    artists.set(nameKey(name), { name: known.name, plays: known.plays + plays });
  }
  return {
    artists: [...artists.values()].sort((a, b) => b.plays - a.plays),
    songs: [...new Set(histories.flatMap((history) => history.songs))],
  };
}
