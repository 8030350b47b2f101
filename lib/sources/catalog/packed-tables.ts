import { setImmediate } from "node:timers/promises";
import { deserialize, serialize } from "node:v8";
import { type ArtistEntry, CatalogTables } from "./tables";
import type { Labels } from "./track-table";

/** Serialised lists of `Item`. The type is only for the compiler. */
type Pages<Item> = Uint8Array[] & { item?: Item };

/** The tables on their way from one thread to another. What they share is given by its index, and so stays shared. */
export type PackedTables = {
  artists: Pages<ArtistEntry>;
  labels: Pages<Labels>;
  albums: Pages<string | null>;
  rows: Pages<[title: string, album: number, labels: number]>;
  numbers: Float32Array<ArrayBuffer>;
  lastRowByTitle: Pages<[string, number]>;
  artistsByName: Pages<[string, number[]]>;
  artistsByAlbum: Pages<[string, number[]]>;
  rowsBySoundtrack: Pages<[string, number[]]>;
};

/** Few enough to be unpacked in a few milliseconds. */
const PAGE_ITEMS = 2000;

export function packTables({ artists, tracks, ...byKey }: CatalogTables): PackedTables {
  const [albums, labels] = [numbered(tracks.albums), numbered(tracks.labels)];
  const indexed = (entries: Map<string, ArtistEntry[]>): Pages<[string, number[]]> =>
    pagesOf([...entries].map(([key, all]) => [key, all.map(({ index }) => index)]));
  return {
    artists: pagesOf(artists),
    labels: pagesOf(labels.distinct),
    albums: pagesOf(albums.distinct),
    rows: pagesOf(tracks.titles.map((title, row) => [title, albums.indexes[row] ?? 0, labels.indexes[row] ?? 0])),
    numbers: tracks.numbers,
    lastRowByTitle: pagesOf([...tracks.lastRowByTitle]),
    artistsByName: indexed(byKey.artistsByName),
    artistsByAlbum: indexed(byKey.artistsByAlbum),
    rowsBySoundtrack: pagesOf([...byKey.rowsBySoundtrack]),
  };
}

/** A page at a time, with requests served in between. */
export async function unpackTables(packed: PackedTables): Promise<CatalogTables> {
  const tables = new CatalogTables();
  const { tracks } = tables;
  const labels: Labels[] = [];
  const albums: (string | null)[] = [];
  const entries = (indexes: number[]): ArtistEntry[] => indexes.map((index) => tables.entry(index));
  await unpack(packed.artists, (entry) => tables.artists.push(entry));
  await unpack(packed.labels, (own) => labels.push(own));
  await unpack(packed.albums, (album) => albums.push(album));
  await unpack(packed.rows, ([title, album, own]) => {
    tracks.titles.push(title);
    tracks.albums.push(albums[album] ?? null);
    tracks.labels.push(labels[own] as Labels);
  });
  tracks.numbers = packed.numbers;
  await unpack(packed.lastRowByTitle, ([key, row]) => tracks.lastRowByTitle.set(key, row));
  await unpack(packed.artistsByName, ([key, indexes]) => tables.artistsByName.set(key, entries(indexes)));
  await unpack(packed.artistsByAlbum, ([key, indexes]) => tables.artistsByAlbum.set(key, entries(indexes)));
  await unpack(packed.rowsBySoundtrack, ([key, rows]) => tables.rowsBySoundtrack.set(key, rows));
  return tables;
}

function numbered<Value>(values: readonly Value[]): { distinct: Value[]; indexes: number[] } {
  const distinct = [...new Set(values)];
  const indexOf = new Map(distinct.map((value, index) => [value, index]));
  return { distinct, indexes: values.map((value) => indexOf.get(value) ?? 0) };
}

function pagesOf<Item>(items: readonly Item[]): Pages<Item> {
  const count = Math.ceil(items.length / PAGE_ITEMS);
  return Array.from({ length: count }, (_, page) => serialize(items.slice(page * PAGE_ITEMS, (page + 1) * PAGE_ITEMS)));
}

async function unpack<Item>(pages: Pages<Item>, use: (item: Item) => void): Promise<void> {
  for (const page of pages) {
    await setImmediate();
    for (const item of deserialize(page) as Item[]) use(item);
  }
}
