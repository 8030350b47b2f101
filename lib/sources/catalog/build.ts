import type { SceneArtist } from "@/lib/formats/scene-files";
import { within } from "@/lib/music/eras";
import type { ImportedTrack } from "@/lib/music/imported-track";
import { nameKey } from "@/lib/music/names";
import { clamp, mean, median } from "@/lib/music/numbers";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { addImport } from "./add-import";
import { addScenes } from "./add-scenes";
import { believableYears } from "./believable-years";
import { type Catalog, createCatalog } from "./catalog";
import { TableBuilder } from "./table-builder";
import { type ArtistEntry, byFame, type CatalogTables } from "./tables";
import { Column, type TrackTable } from "./track-table";

type Contents = {
  vocabulary: Vocabulary;
  scenes: readonly SceneArtist[];
  imported: AsyncIterable<ImportedTrack[]> | Iterable<ImportedTrack[]>;
};

/** Fewer imported tracks than this say nothing about which are an artist's hits. */
const TRACKS_TO_RANK = 3;
/** The standing of an artist's most played import, and how fast it falls with fewer plays. */
const IMPORTED_STANDING = { best: 0.9, besideStarter: 0.7, slope: 2 };

export async function buildCatalog(contents: Contents): Promise<Catalog> {
  return createCatalog(await buildTables(contents), contents.vocabulary);
}

export async function buildTables({ vocabulary, scenes, imported }: Contents): Promise<CatalogTables> {
  const builder = new TableBuilder(vocabulary);
  addScenes(builder, scenes);
  for await (const page of imported) for (const track of page) addImport(builder, track);

  const { tables } = builder;
  for (const entry of tables.artists) {
    if (!entry.curated) forgetUnlikelyYears(entry, tables.tracks, vocabulary);
    summarise(entry, tables.tracks);
  }
  tellNamesakesApart(tables);
  return tables;
}

function forgetUnlikelyYears({ artist, rows }: ArtistEntry, tracks: TrackTable, vocabulary: Vocabulary): void {
  const dates = rows.flatMap((row) => tracks.get(row, Column.year) ?? []);
  const believable = believableYears(vocabulary, artist.genres, dates);
  for (const row of rows) {
    const year = tracks.get(row, Column.year);
    if (year !== null && !within(year, believable)) tracks.set(row, Column.year, null);
  }
}

function summarise(entry: ArtistEntry, tracks: TrackTable): void {
  const plays = entry.rows.flatMap((row) => tracks.get(row, Column.plays) ?? []);
  const mostPlays = Math.max(...plays);
  const best = entry.curated ? IMPORTED_STANDING.besideStarter : IMPORTED_STANDING.best;
  for (const row of plays.length >= TRACKS_TO_RANK ? entry.rows : []) {
    const own = tracks.get(row, Column.plays);
    if (own === null || tracks.get(row, Column.standing) !== null) continue;
    tracks.set(row, Column.standing, clamp(best - IMPORTED_STANDING.slope * (mostPlays - own)));
  }
  entry.rows.sort((a, b) => (tracks.get(b, Column.standing) ?? 0.5) - (tracks.get(a, Column.standing) ?? 0.5));

  const typical = entry.curated ? entry.rows.filter((row) => tracks.labels[row]?.curated) : entry.rows;
  entry.artist.year = median(typical.flatMap((row) => tracks.get(row, Column.year) ?? []));
  entry.artist.energy = mean(typical.map((row) => tracks.get(row, Column.energy)));
}

/** A name means the artist who bears it before one who has it as an alias, and then the better known. */
function tellNamesakesApart(tables: CatalogTables): void {
  for (const [key, artists] of tables.artistsByName) {
    if (artists.length === 1) continue;
    const bearers = artists.filter((entry) => nameKey(entry.artist.name) === key).sort(byFame);
    for (const { artist, index } of bearers.slice(1)) artist.id = `${key}~${artist.sourceIds.catalog ?? index}`;
    const others = artists.filter((entry) => !bearers.includes(entry)).sort(byFame);
    const aliasIsBetterKnown = bearers[0] && !bearers[0].curated && others[0] && byFame(others[0], bearers[0]) < 0;
    tables.artistsByName.set(key, aliasIsBetterKnown ? [...others, ...bearers] : [...bearers, ...others]);
  }
}
