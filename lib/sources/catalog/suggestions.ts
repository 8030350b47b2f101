import { nameKey } from "@/lib/music/names";
import { parseTitle } from "@/lib/music/versions";
import { BestOf } from "./best-of";
import { albumKey } from "./table-builder";
import type { ArtistEntry, CatalogTables } from "./tables";
import { Column } from "./track-table";

export type WorkType = "track" | "album";

/** What has been typed so far of a title and of its artist's name, as keys. */
type Prefixes = { title: string; artist: string };

/** Outranks any popularity, so that a title typed in full is never crowded out by longer ones. */
const WHOLE_TITLE = 2;
/** Each way to split what was typed costs a scan. */
const MOST_SPLITS = 4;

export function suggestArtists(tables: CatalogTables, typed: string, limit: number): string[] {
  return [...new Set(bestKnownArtists(tables, nameKey(typed), limit).map(({ artist }) => artist.name))];
}

/** As "Teardrop by Massive Attack", the best known first. The title or the artist may be typed first. */
export function suggestWorks(tables: CatalogTables, type: WorkType, typed: string, limit: number): string[] {
  const titles = type === "track" ? tables.tracks.titles : tables.tracks.albums;
  const titleAt = (row: number): string => parseTitle(titles[row] ?? "").song;
  const scores = new Map<string, number>();
  for (const prefixes of readingsOf(typed)) {
    const rows = prefixes.artist
      ? bestKnownArtists(tables, prefixes.artist, limit).flatMap((entry) => entry.rows)
      : bestKnownRows(tables, type, prefixes.title, limit);
    for (const row of rows) {
      const title = titleAt(row);
      if (!title || !nameKey(title).startsWith(prefixes.title)) continue;
      const work = `${title} by ${tables.entryAt(row).artist.name}`;
      scores.set(work, Math.max(scores.get(work) ?? 0, scoreOf(tables, row, nameKey(title) === prefixes.title)));
    }
  }
  return highest(scores, limit);
}

/** Films, series and games, by the start of any word: "zel" finds The Legend of Zelda. */
export function suggestSoundtracks(tables: CatalogTables, typed: string, limit: number): string[] {
  const prefix = nameKey(typed);
  const scores = new Map<string, number>();
  for (const [key, rows] of tables.rowsBySoundtrack) {
    const [row] = rows;
    if (row === undefined || !key.includes(prefix)) continue;
    const title = tables.tracks.labels[row]?.knownFrom ?? "";
    const beginsAWord = title
      .split(" ")
      .some((_, from, words) => nameKey(words.slice(from).join(" ")).startsWith(prefix));
    if (beginsAWord) scores.set(title, scoreOf(tables, row, key === prefix) + Number(key.startsWith(prefix)));
  }
  return highest(scores, limit);
}

/** "Stand by M" may be the start of a title, or a whole title and the start of an artist. */
function readingsOf(typed: string): Prefixes[] {
  const keys = (title: string, artist: string): Prefixes => ({ title: nameKey(title), artist: nameKey(artist) });
  const splits = [...typed.matchAll(/ (?:by|[-–—])(?: |$)/gi)].flatMap(({ 0: joint, index }) => {
    const [before, after] = [typed.slice(0, index), typed.slice(index + joint.length)];
    return /by/i.test(joint) ? [keys(before, after)] : [keys(after, before), keys(before, after)];
  });
  return [keys(typed, ""), keys("", typed), ...splits.slice(0, MOST_SPLITS)];
}

function bestKnownArtists(tables: CatalogTables, prefix: string, limit: number): ArtistEntry[] {
  const best = new BestOf<ArtistEntry>(limit);
  for (const [key, [entry]] of tables.artistsByName)
    if (entry && key.startsWith(prefix)) best.offer(entry, entry.artist.popularity ?? 0);
  return [...new Set(best.ranked().map(({ item }) => item))];
}

/** One row for each of the best known songs or albums whose title begins so. */
function bestKnownRows(tables: CatalogTables, type: WorkType, prefix: string, limit: number): number[] {
  const { tracks, artistsByAlbum } = tables;
  if (prefix === "") return bestKnownArtists(tables, "", limit).flatMap(({ rows }) => rows.slice(0, 1));
  if (type === "track") {
    const best = new BestOf<number>(limit);
    for (const key of tracks.titleKeys()) {
      if (!key.startsWith(prefix)) continue;
      for (const row of tracks.rowsTitled(key)) best.offer(row, scoreOf(tables, row, key === prefix));
    }
    return best.ranked().map(({ item }) => item);
  }
  const best = new BestOf<{ key: string; entry: ArtistEntry }>(limit);
  for (const [key, entries] of artistsByAlbum) {
    if (!key.startsWith(prefix)) continue;
    for (const entry of entries)
      best.offer({ key, entry }, (entry.artist.popularity ?? 0) + (key === prefix ? WHOLE_TITLE : 0));
  }
  return best
    .ranked()
    .flatMap(({ item: { key, entry } }) => entry.rows.find((row) => albumKey(tracks.albums[row] ?? "") === key) ?? []);
}

/** The artist's audience, weighed by how well known the track is among their own. */
function scoreOf(tables: CatalogTables, row: number, isWholeTitle: boolean): number {
  const standing = tables.tracks.get(row, Column.standing) ?? 0;
  return ((tables.entryAt(row).artist.popularity ?? 0) * (3 + standing)) / 4 + (isWholeTitle ? WHOLE_TITLE : 0);
}

function highest(scores: Map<string, number>, limit: number): string[] {
  const ranked = [...scores].sort(([, a], [, b]) => b - a);
  return ranked.slice(0, limit).map(([name]) => name);
}
