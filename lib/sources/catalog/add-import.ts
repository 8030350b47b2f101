import { makeArtist } from "@/lib/music/artist";
import { splitCredit } from "@/lib/music/credits";
import type { ImportedTrack } from "@/lib/music/imported-track";
import { nameKey, uniqueNames } from "@/lib/music/names";
import { isImitator, isLiveAlbum, parseTitle, type Version } from "@/lib/music/versions";
import { REISSUE_GAP } from "./believable-years";
import type { TableBuilder } from "./table-builder";
import { type ArtistEntry, byFame } from "./tables";
import { Column } from "./track-table";

/** Two artists of one name are taken for one only if their popularity is this close. */
const SAME_ARTIST_POPULARITY = 0.35;
/** The measure mistakes buried vocals for none, so only its far ends are believed. */
const INSTRUMENTALNESS = { sure: 0.9, likely: 0.5, sung: 0.1 };
const NOISY_GENRES_KEPT = 3;
const CHRISTMAS_ALBUM = /\b(?:christmas|xmas|navidad|noël|weihnacht)/i;

export function addImport(builder: TableBuilder, imported: ImportedTrack): void {
  const [credit = "", ...others] = imported.credits;
  const [name = credit, ...featured] = splitCredit(credit);
  const parsed = parseTitle(imported.title);
  const album = imported.album ?? "";
  if (parsed.version === "imitation" || parsed.version === "filler" || isImitator(`${name} ${album}`)) return;

  const entry = entryFor(builder, name, imported);
  const version: Version = parsed.version === "studio" && isLiveAlbum(album) ? "live" : parsed.version;
  const guests = [...featured, ...others, ...parsed.guests];
  const { tracks } = builder.tables;
  const key = nameKey(parsed.song);
  const titled = tracks.rowsTitled(key);
  const row =
    titled.find(
      (other) => tracks.get(other, Column.artist) === entry.index && tracks.labels[other]?.version === version,
    ) ??
    builder.addTrack(
      entry,
      { key, title: version === "studio" ? parsed.song : imported.title, album: imported.album },
      { ...(version !== "studio" && { version }), ...(CHRISTMAS_ALBUM.test(album) && { themes: ["christmas"] }) },
    );
  const labels = tracks.labels[row];
  if (labels && guests.length > 0) {
    tracks.labels[row] = builder.share({ ...labels, guests: uniqueNames([...labels.guests, ...guests]) });
  }
  mergeNumbers(builder, entry, row, imported);
}

/** What the starter catalogue says stands, except that the earliest year and any explicit mark win. */
function mergeNumbers(
  { tables: { tracks } }: TableBuilder,
  entry: ArtistEntry,
  row: number,
  imported: ImportedTrack,
): void {
  const lastListed = entry.curated
    ? Math.max(...entry.rows.map((own) => (tracks.labels[own]?.curated && tracks.get(own, Column.year)) || 0))
    : 0;
  const believable = imported.year !== null && (lastListed === 0 || imported.year <= lastListed + REISSUE_GAP);
  const years = [tracks.get(row, Column.year), believable ? imported.year : null].filter((year) => year !== null);
  tracks.set(row, Column.year, years.length > 0 ? Math.min(...years) : null);
  tracks.set(row, Column.energy, tracks.get(row, Column.energy) ?? imported.energy);
  tracks.set(row, Column.valence, tracks.get(row, Column.valence) ?? imported.valence);
  tracks.set(row, Column.durationMs, tracks.get(row, Column.durationMs) ?? imported.durationMs);
  tracks.set(row, Column.bpm, tracks.get(row, Column.bpm) ?? imported.bpm);
  tracks.set(row, Column.plays, Math.max(tracks.get(row, Column.plays) ?? 0, imported.trackPopularity ?? 0) || null);
  tracks.set(row, Column.instrumental, tracks.flag(row, Column.instrumental) ?? isInstrumental(entry, imported));
  tracks.set(row, Column.explicit, imported.explicit || (tracks.flag(row, Column.explicit) ?? imported.explicit));
}

function isInstrumental(entry: ArtistEntry, { instrumentalness, explicit }: ImportedTrack): boolean | null {
  if (instrumentalness === null) return null;
  if (explicit || instrumentalness < INSTRUMENTALNESS.sung) return false;
  if (entry.voice === "none") return instrumentalness >= INSTRUMENTALNESS.likely || null;
  return (entry.voice === null && instrumentalness >= INSTRUMENTALNESS.sure) || null;
}

function entryFor(builder: TableBuilder, name: string, imported: ImportedTrack): ArtistEntry {
  const sourceId = imported.artistSourceId;
  const namesakes = (builder.tables.artistsByName.get(nameKey(name)) ?? []).toSorted(byFame);
  const known = namesakes.find((entry) => sourceId !== null && entry.artist.sourceIds.catalog === sourceId);
  if (known) return known;

  const genres = builder.genreNames(imported.artistGenres);
  const entry =
    namesakes.find((other) => sourceId === null || couldBe(builder, other, genres, imported.artistPopularity)) ??
    builder.addArtist(makeArtist(name));
  const { artist } = entry;
  if (sourceId !== null) artist.sourceIds.catalog = sourceId;
  artist.popularity = imported.artistPopularity ?? artist.popularity;
  if (entry.curated) entry.tags = [...new Set([...entry.tags, ...genres])];
  else artist.genres = [...new Set([...artist.genres, ...genres])];
  if (artist.genres.length === 0) artist.genres = builder.genreNames(imported.trackGenres).slice(0, NOISY_GENRES_KEPT);
  return entry;
}

function couldBe(
  { vocabulary }: TableBuilder,
  { artist, curated }: ArtistEntry,
  genres: string[],
  popularity: number | null,
): boolean {
  if (artist.sourceIds.catalog !== undefined) return false;
  if (!curated) return true;
  const family = new Set(artist.genres.flatMap((genre) => [...vocabulary.lineage(genre)]));
  const related = genres.some((genre) => [...vocabulary.lineage(genre)].some((broader) => family.has(broader)));
  const gap = popularity === null || artist.popularity === null ? 0 : Math.abs(popularity - artist.popularity);
  return gap <= (related ? SAME_ARTIST_POPULARITY : SAME_ARTIST_POPULARITY / 2);
}
