import { creditedKeys } from "@/lib/music/credits";
import { nameKey } from "@/lib/music/names";
import type { Work } from "@/lib/music/track";
import { parseTitle } from "@/lib/music/versions";
import type { Gazetteer, KnownArtist, KnownWork } from "../gazetteer";
import { type Act, byFame, type Shelf } from "./shelf";
import { isTypo, Spelling } from "./spelling";
import { albumKey } from "./stocking";

/** A shorter key is the start of too many titles. */
const SHORTEST_PREFIX = 5;

/** The rows of a song, the best known artist's studio take first. Typos are forgiven once the artist is known. */
export function songRows(shelf: Shelf, { title, artist }: Work): number[] {
  const key = nameKey(parseTitle(title).song);
  const isStudio = (row: number): number => Number(shelf.tracks.labels[row]?.version === "studio");
  const titled = shelf.tracks
    .rowsTitled(key)
    .sort((a, b) => byFame(shelf.actAt(a), shelf.actAt(b)) || isStudio(b) - isStudio(a));
  if (artist === null) return titled;

  const acts = shelf.actsByName.get(nameKey(artist)) ?? [];
  const isGuest = (row: number): boolean => creditedKeys(shelf.tracks.labels[row]?.guests ?? []).has(nameKey(artist));
  const exact = titled.filter((row) => acts.includes(shelf.actAt(row)) || isGuest(row));
  if (exact.length > 0) return exact;
  return acts.flatMap((act) => act.rows).filter((row) => resembles(key, shelf.tracks.titles[row] ?? ""));
}

/** The rows of one album: the named artist's, or else the best known artist's of that title. */
export function albumRows(shelf: Shelf, { title, artist }: Work): number[] {
  const key = albumKey(title);
  const acts = artist === null ? shelf.actsByAlbum.get(key)?.toSorted(byFame) : shelf.actsByName.get(nameKey(artist));
  for (const act of acts ?? []) {
    const albumOf = (row: number): string => shelf.tracks.albums[row] ?? "";
    const exact = act.rows.filter((row) => albumKey(albumOf(row)) === key);
    const rows = exact.length > 0 ? exact : act.rows.filter((row) => resembles(key, albumOf(row)));
    if (rows.length > 0) return rows;
  }
  return [];
}

/** "Star Wars" also finds "Star Wars: The Empire Strikes Back", and "Zelda" "The Legend of Zelda". */
export function soundtrackRows(shelf: Shelf, title: string): number[] {
  const key = nameKey(title);
  const related = [...shelf.rowsBySoundtrack].filter(
    ([other]) => other !== key && key.length >= SHORTEST_PREFIX && other.includes(key),
  );
  return [...(shelf.rowsBySoundtrack.get(key) ?? []), ...related.flatMap(([, rows]) => rows)];
}

export function createGazetteer(shelf: Shelf): Gazetteer {
  const spelling = new Spelling(shelf);
  const known = (act: Act | undefined): KnownArtist | null =>
    act ? { name: act.artist.name, popularity: act.artist.popularity } : null;
  const work = (type: KnownWork["type"], row: number): KnownWork => {
    const { name, popularity } = shelf.actAt(row).artist;
    const title = (type === "track" ? shelf.tracks.titles[row] : shelf.tracks.albums[row]) ?? "";
    return { type, title: parseTitle(title).song, artist: name, popularity };
  };
  return {
    artist: (name) => known(shelf.actNamed(name)),
    nearestArtist: (name) => known(shelf.actNamed(name) ?? spelling.nearest(name)),
    moodsOf: (artist) => shelf.actNamed(artist)?.artist.moods ?? [],
    works: (title, artist) => {
      const named = { title, artist: artist ?? null };
      const album = albumRows(shelf, named).slice(0, 1);
      const works = [
        ...songRows(shelf, named).map((row) => work("track", row)),
        ...album.map((row) => work("album", row)),
      ];
      return works.sort((a, b) => (b.popularity ?? 0) - (a.popularity ?? 0));
    },
    soundtrackTitle: (title) => {
      const [row] = shelf.rowsBySoundtrack.get(nameKey(title)) ?? [];
      return row === undefined ? null : (shelf.tracks.labels[row]?.knownFrom ?? null);
    },
  };
}

/** Forgives a typo, and a bracketed part or subtitle left off. */
function resembles(key: string, title: string): boolean {
  const parts = [title, title.replace(/\s*\([^()]*\)\s*/g, " "), title.split(/:| - /)[0] ?? title];
  return title !== "" && parts.some((part) => isTypo(key, nameKey(part)));
}
