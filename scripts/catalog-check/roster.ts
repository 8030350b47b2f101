import type { SceneArtist } from "@/lib/formats/scene-files";
import { nameKey } from "@/lib/music/names";

export type Roster = (name: string) => SceneArtist | undefined;

export function nameKeysOf(artist: SceneArtist): string[] {
  return [artist.name, ...artist.aliases].map(nameKey);
}

/** Finds the catalogue's artist by a name or an alias. */
export function rosterOf(artists: readonly SceneArtist[]): Roster {
  const byKey = new Map(artists.flatMap((artist) => nameKeysOf(artist).map((key) => [key, artist] as const)));
  return (name) => byKey.get(nameKey(name));
}
