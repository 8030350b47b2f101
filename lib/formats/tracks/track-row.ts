import { splitCredit } from "@/lib/music/credits";
import type { ImportedTrack } from "@/lib/music/imported-track";
import { memoise } from "@/lib/music/memoise";
import { guestsInOrder } from "@/lib/music/merge-imported";
import { popularityOfAudience } from "@/lib/music/popularity";
import { trackId } from "@/lib/music/track";
import { isImitator, isLiveAlbum, type ParsedTitle, parseTitle } from "@/lib/music/versions";
import { artistReader } from "../tables/artists";
import {
  readCount,
  readFlag,
  readLength,
  readList,
  readMilliseconds,
  readScore,
  readShare,
  readTempo,
  readYear,
  tidy,
} from "../tables/cells";
import type { Field, TrackLayout } from "./fields";
import { originalYear } from "./release-year";
import { RowCells, type Unread } from "./row-cells";

export type RowReading = { skipped: string } | { key: string; track: ImportedTrack; unread: Unread[] };

type Names = { title: string; parsed: ParsedTitle; credits: string[]; album: string | null };

/** A key must fit a database's index. */
const LONGEST_KEY = 800;
const LIST_SEPARATOR = /[,;|]/;
/** Only these spellings: None and Null are bands. */
const NO_ARTIST = /^(?:NA|#?N\/A|NaN|NULL|\\N)$/;

/** Reads the rows of one file. They repeat their artists and genres, so each such cell is read and held once. */
export class TrackRowReader {
  private readonly artistsIn: ReturnType<typeof artistReader>;
  private readonly creditsIn = memoise(splitCredit);
  private readonly genresIn = memoise(readGenres);

  constructor(private readonly layout: TrackLayout) {
    this.artistsIn = artistReader(layout.header);
  }

  read(cells: string[] | null): RowReading {
    if (!cells) return { skipped: "a quotation mark that is not closed" };
    if (cells.slice(this.layout.header.length).some(tidy)) return { skipped: "more cells than the header has" };
    const row = new RowCells(cells, this.layout);
    const title = row.text("title");
    const [artist, ...guests] = this.artistsIn(row.text("artist"), cells).flatMap(this.creditsIn);
    if (!artist || NO_ARTIST.test(artist)) return { skipped: "no artist" };
    if (!title) return { skipped: "no title" };
    if (row.repeatsHeader()) return { skipped: "the header again" };

    const album = row.value("album", String);
    const parsed = parseTitle(title);
    if (parsed.version === "imitation" || isImitator(`${artist} ${album ?? ""}`))
      return { skipped: "karaoke or a tribute" };
    if (parsed.version === "filler") return { skipped: "a skit, interlude, interview or DJ mix" };

    const credits = guestsInOrder(artist, [...guests, ...parsed.guests]);
    const track = this.trackOf(row, { title, parsed, credits, album });
    const version = parsed.version === "studio" && isLiveAlbum(album ?? "") ? "live" : parsed.version;
    const key = `${trackId(artist, parsed.song, version)} ${track.artistSourceId ?? ""}`.trim();
    return key.length > LONGEST_KEY ? { skipped: "a name too long to be one" } : { key, track, unread: row.unread };
  }

  private trackOf(row: RowCells, { title, parsed, credits, album }: Names): ImportedTrack {
    const known = (field: Field): string => row.value(field, String) ?? "";
    const share = (field: Field): number | null => row.value(field, readShare, "a number from 0 to 1");
    const score = (field: Field): number | null => row.value(field, readScore, "a number from 0 to 100");
    const year = row.value("year", readYear, "a date with a four-digit year");
    const followers = row.value("followers", readCount, "a number");
    return {
      title,
      credits,
      artistSourceId: readList(known("artist-id"), LIST_SEPARATOR)[0]?.replace(/^spotify:artist:/, "") || null,
      album,
      year: originalYear({ year, title, album: album ?? "", albumType: known("album-type"), reissue: parsed.reissue }),
      durationMs:
        row.value("duration-ms", readMilliseconds, "a length") || row.value("duration", readLength, "a length") || null,
      bpm: row.value("tempo", readTempo, "a tempo from 20 to 400") || null,
      explicit: row.value("explicit", readFlag, "true or false"),
      energy: share("energy"),
      valence: share("valence"),
      instrumentalness: share("instrumentalness"),
      trackPopularity: score("popularity"),
      // Spotify's score is logarithmic too, and runs close to the common scale.
      artistPopularity: popularityOfAudience(followers, "spotify") ?? (score("artist-popularity") || null),
      artistGenres: this.genresIn(known("artist-genres")),
      trackGenres: this.genresIn(`${known("genre")}\n${known("subgenre")}`),
    };
  }
}

/** One cell on each line. */
function readGenres(cells: string): string[] {
  const genres = cells.split("\n").flatMap((cell) => readList(cell.toLowerCase(), LIST_SEPARATOR));
  return [...new Set(genres)].sort();
}
