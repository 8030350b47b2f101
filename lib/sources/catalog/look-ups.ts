import { creditedKeys } from "@/lib/music/credits";
import { nameKey } from "@/lib/music/names";
import type { Work } from "@/lib/music/track";
import { parseTitle } from "@/lib/music/versions";
import type { Gazetteer, KnownArtist, KnownWork } from "../gazetteer";
import { isTypo, Spelling } from "./spelling";
import { albumKey } from "./table-builder";
import { type ArtistEntry, byFame, type CatalogTables } from "./tables";

/** A shorter key is the start of too many titles. */
const SHORTEST_PREFIX = 5;

/** The rows of a song, the best known artist's studio take first. Typos are forgiven once the artist is known. */
export function songRows(tables: CatalogTables, { title, artist }: Work): number[] {
  const key = nameKey(parseTitle(title).song);
  const isStudio = (row: number): number => Number(tables.tracks.labels[row]?.version === "studio");
  const titled = tables.tracks
    .rowsTitled(key)
    .sort((a, b) => byFame(tables.entryAt(a), tables.entryAt(b)) || isStudio(b) - isStudio(a));
  if (artist === null) return titled;

  const artists = tables.artistsByName.get(nameKey(artist)) ?? [];
  const isGuest = (row: number): boolean => creditedKeys(tables.tracks.labels[row]?.guests ?? []).has(nameKey(artist));
  const exact = titled.filter((row) => artists.includes(tables.entryAt(row)) || isGuest(row));
  if (exact.length > 0) return exact;
  return artists.flatMap((entry) => entry.rows).filter((row) => resembles(key, tables.tracks.titles[row] ?? ""));
}

/** The rows of one album: the named artist's, or else the best known artist's of that title. */
export function albumRows(tables: CatalogTables, { title, artist }: Work): number[] {
  const key = albumKey(title);
  const artists =
    artist === null ? tables.artistsByAlbum.get(key)?.toSorted(byFame) : tables.artistsByName.get(nameKey(artist));
  for (const entry of artists ?? []) {
    const albumOf = (row: number): string => tables.tracks.albums[row] ?? "";
    const exact = entry.rows.filter((row) => albumKey(albumOf(row)) === key);
    const rows = exact.length > 0 ? exact : entry.rows.filter((row) => resembles(key, albumOf(row)));
    if (rows.length > 0) return rows;
  }
  return [];
}

/** "Star Wars" also finds "Star Wars: The Empire Strikes Back", and "Zelda" "The Legend of Zelda". */
export function soundtrackRows(tables: CatalogTables, title: string): number[] {
  const key = nameKey(title);
  const related = [...tables.rowsBySoundtrack].filter(
    ([other]) => other !== key && key.length >= SHORTEST_PREFIX && other.includes(key),
  );
  return [...(tables.rowsBySoundtrack.get(key) ?? []), ...related.flatMap(([, rows]) => rows)];
}

export function createGazetteer(tables: CatalogTables): Gazetteer {
  const spelling = new Spelling(tables);
  const known = (entry: ArtistEntry | undefined): KnownArtist | null =>
    entry ? { name: entry.artist.name, popularity: entry.artist.popularity } : null;
  const work = (type: KnownWork["type"], row: number): KnownWork => {
    const { name, popularity } = tables.entryAt(row).artist;
    const title = (type === "track" ? tables.tracks.titles[row] : tables.tracks.albums[row]) ?? "";
    return { type, title: parseTitle(title).song, artist: name, popularity };
  };
  return {
    artist: (name) => known(tables.entryNamed(name)),
    nearestArtist: (name) => known(tables.entryNamed(name) ?? spelling.nearest(name)),
    moodsOf: (artist) => tables.entryNamed(artist)?.artist.moods ?? [],
    works: (title, artist) => {
      const named = { title, artist: artist ?? null };
      const album = albumRows(tables, named).slice(0, 1);
      const works = [
        ...songRows(tables, named).map((row) => work("track", row)),
        ...album.map((row) => work("album", row)),
      ];
      return works.sort((a, b) => (b.popularity ?? 0) - (a.popularity ?? 0));
    },
    nearestWork: (title) => {
      const row = spelling.nearestSong(title);
      return row === undefined ? null : work("track", row);
    },
    soundtrackTitle: (title) => {
      const [row] = tables.rowsBySoundtrack.get(nameKey(title)) ?? [];
      return row === undefined ? null : (tables.tracks.labels[row]?.knownFrom ?? null);
    },
  };
}

/** Forgives a typo, and a bracketed part or subtitle left off. */
function resembles(key: string, title: string): boolean {
  const parts = [title, title.replace(/\s*\([^()]*\)\s*/g, " "), title.split(/:| - /)[0] ?? title];
  return title !== "" && parts.some((part) => isTypo(key, nameKey(part)));
}
