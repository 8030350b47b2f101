import type { ImportedTrack } from "@/lib/music/imported-track";
import { memoise } from "@/lib/music/memoise";
import { guestsInOrder } from "@/lib/music/merge-imported";
import { popularityOfAudience } from "@/lib/music/popularity";
import { makeTrack, songKey } from "@/lib/music/track";
import { isLiveAlbum, parseTitle } from "@/lib/music/versions";
import {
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
import { RowCells, type Unread } from "./row-cells";

export type RowReading = { skipped: string } | { key: string; track: ImportedTrack; unread: Unread[] };

type GenreReader = typeof readGenres;

/** A key must fit a database's index. */
const LONGEST_KEY = 800;
const LIST_SEPARATOR = /[,;|]/;
/** Only these spellings: None and Null are bands. */
const NO_ARTIST = /^(?:NA|#?N\/A|NaN|NULL|\\N)$/;

/** A reader for the rows of one file. They repeat their genres, so each list is read and held once. */
export function trackRowReader(layout: TrackLayout): (cells: string[]) => RowReading {
  const genresIn = memoise(readGenres);
  return (cells) => readRow(cells, layout, genresIn);
}

function readRow(cells: string[], layout: TrackLayout, genresIn: GenreReader): RowReading {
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

  const artistSourceId = artistIdOf(row);
  const live = version === "studio" && isLiveAlbum(album ?? "");
  const key = `${live ? `${songKey(id)}:live` : id} ${artistSourceId ?? ""}`.trim();
  if (key.length > LONGEST_KEY) return { skipped: "a name too long to be one" };
  const names = { title, credits: guestsInOrder(artist, credits), artistSourceId, album };
  return {
    key,
    track: { ...names, year: yearOf(row, title, album), ...measuresOf(row, genresIn) },
    unread: row.unread,
  };
}

function artistIdOf(row: RowCells): string | null {
  const [id] = readList(row.value("artist-id", String) ?? "", LIST_SEPARATOR);
  return id?.replace(/^spotify:artist:/, "") || null;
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

function measuresOf(
  row: RowCells,
  genresIn: GenreReader,
): Omit<ImportedTrack, "title" | "credits" | "artistSourceId" | "album" | "year"> {
  const share = (field: Field): number | null => row.value(field, readShare, "a number from 0 to 1");
  const score = (field: Field): number | null => row.value(field, readScore, "a number from 0 to 100");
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
    artistGenres: genresIn(row.value("artist-genres", String) ?? ""),
    trackGenres: genresIn(`${row.value("genre", String) ?? ""}\n${row.value("subgenre", String) ?? ""}`),
  };
}

/** One cell on each line. */
function readGenres(cells: string): string[] {
  const genres = cells.split("\n").flatMap((cell) => readList(cell.toLowerCase(), LIST_SEPARATOR));
  return [...new Set(genres)].sort();
}
