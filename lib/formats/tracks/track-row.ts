import type { ImportedTrack } from "@/lib/music/imported-track";
import { guestsInOrder } from "@/lib/music/merge-imported";
import { popularityOfAudience } from "@/lib/music/popularity";
import { makeTrack, songKey } from "@/lib/music/track";
import { isLiveAlbum, parseTitle } from "@/lib/music/versions";
import {
  type CellReader,
  isBlank,
  readArtists,
  readCount,
  readFlag,
  readLength,
  readList,
  readMilliseconds,
  readScore,
  readShare,
  readYear,
  tidy,
} from "../tables/cells";
import type { Field, TrackLayout } from "./fields";
import { originalYear } from "./release-year";

export type Unread = { reason: string; value: string };
export type RowReading = { skipped: string } | { key: string; track: ImportedTrack; unread: Unread[] };

/** A key must fit a database's index. */
const LONGEST_KEY = 800;
/** Only these spellings: None and Null are bands. */
const NO_ARTIST = /^(?:NA|#?N\/A|NaN|NULL|\\N)$/;

export function readTrackRow(cells: string[], layout: TrackLayout): RowReading {
  if (cells.slice(layout.header.length).some(tidy)) return { skipped: "more cells than the header has" };
  const row = new RowCells(cells, layout);
  const title = row.text("title");
  const [credit, ...others] = readArtists(row.text("artist"));
  if (credit === undefined || NO_ARTIST.test(credit)) return { skipped: "no artist" };
  if (!title) return { skipped: "no title" };
  if (row.repeatsHeader()) return { skipped: "the header again" };

  const album = row.value("album", String);
  const { id, version, artist, credits } = makeTrack(credit, title, { album, credits: others });
  if (version === "imitation") return { skipped: "karaoke or a tribute" };
  if (version === "filler") return { skipped: "a skit, interlude, interview or DJ mix" };

  const artistSourceId = row.list("artist-id")[0]?.replace(/^spotify:artist:/, "") || null;
  const live = version === "studio" && isLiveAlbum(album ?? "");
  const key = `${live ? `${songKey(id)}:live` : id} ${artistSourceId ?? ""}`.trim();
  if (key.length > LONGEST_KEY) return { skipped: "a name too long to be one" };
  const names = { title, credits: guestsInOrder(artist, credits), artistSourceId, album };
  return { key, track: { ...names, year: yearOf(row, title, album), ...measuresOf(row) }, unread: row.unread };
}

function yearOf(row: RowCells, title: string, album: string | null): number | null {
  return originalYear({
    year: row.value("year", readYear, "a date with a four-digit year"),
    title,
    album: album ?? "",
    albumType: row.text("album-type"),
    reissue: parseTitle(title).reissue,
  });
}

function measuresOf(row: RowCells): Omit<ImportedTrack, "title" | "credits" | "artistSourceId" | "album" | "year"> {
  const share = (field: Field): number | null => row.value(field, readShare, "a number from 0 to 1");
  const score = (field: Field): number | null => row.value(field, readScore, "a number from 0 to 100");
  const genres = (...fields: Field[]): string[] =>
    [...new Set(fields.flatMap((field) => row.list(field)).map((genre) => genre.toLowerCase()))].sort();
  const followers = row.value("followers", readCount, "a number");
  return {
    durationMs:
      row.value("duration-ms", readMilliseconds, "a length") || row.value("duration", readLength, "a length") || null,
    explicit: row.value("explicit", readFlag, "true or false"),
    energy: share("energy"),
    valence: share("valence"),
    instrumentalness: share("instrumentalness"),
    trackPopularity: score("popularity"),
    // Spotify's score is logarithmic too, and runs close to the common scale.
    artistPopularity: popularityOfAudience(followers, "spotify") ?? (score("artist-popularity") || null),
    artistGenres: genres("artist-genres"),
    trackGenres: genres("genre", "subgenre"),
  };
}

/** One row's cells by field. It remembers those that could not be read. */
class RowCells {
  readonly unread: Unread[] = [];

  constructor(
    private readonly cells: string[],
    private readonly layout: TrackLayout,
  ) {}

  text(field: Field): string {
    return this.pick(this.cells, field);
  }

  value<T>(field: Field, read: CellReader<T>, expected = "readable"): T | null {
    const cell = this.text(field);
    if (isBlank(cell)) return null;
    const value = read(cell);
    if (value === null) this.unread.push({ reason: `${this.heading(field)} is not ${expected}`, value: cell });
    return value;
  }

  list(field: Field): string[] {
    return this.value(field, (cell) => readList(cell, /[,;|]/)) ?? [];
  }

  repeatsHeader(): boolean {
    return this.text("title") === this.heading("title") && this.text("artist") === this.heading("artist");
  }

  private heading(field: Field): string {
    return this.pick(this.layout.header, field);
  }

  private pick(cells: string[], field: Field): string {
    const column = this.layout.columns[field];
    return column === undefined ? "" : tidy(cells[column]);
  }
}
