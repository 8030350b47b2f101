import type { Artist, Voice } from "@/lib/music/artist";
import { nameKey } from "@/lib/music/names";
import { type Track, trackId } from "@/lib/music/track";
import { parseTitle } from "@/lib/music/versions";
import { Column, TrackTable } from "./track-table";

/** An artist's data, held once for all their tracks. */
export type ArtistEntry = {
  index: number;
  artist: Artist;
  /** Written for the starter catalogue, as opposed to imported. */
  curated: boolean;
  voice: Voice | "none" | null;
  language: string | null;
  instruments: string[];
  /** An import's genres for a starter artist. They are too loose to describe a track, but they tell who is alike. */
  tags: string[];
  /** Kindred artists' names, closest first. */
  kin: string[];
  /** Their tracks, best known first. */
  rows: number[];
};

const NONE: never[] = [];
const SOURCES: Track["sources"] = [{ name: "catalog", id: null, url: null }];

/** The catalogue's contents and the look-ups by name. */
export class CatalogTables {
  readonly artists: ArtistEntry[] = [];
  readonly tracks = new TrackTable();
  /** By the key of a name or alias, best known first. */
  readonly artistsByName = new Map<string, ArtistEntry[]>();
  readonly artistsByAlbum = new Map<string, ArtistEntry[]>();
  readonly rowsBySoundtrack = new Map<string, number[]>();

  entryNamed(name: string): ArtistEntry | undefined {
    return this.artistsByName.get(nameKey(name))?.[0];
  }

  /** The artist behind an artist from any source. A namesake that the catalogue lacks has none. */
  entryOf(artist: Pick<Artist, "id" | "name">): ArtistEntry | undefined {
    const namesakes = this.artistsByName.get(nameKey(artist.name)) ?? [];
    return (
      namesakes.find((entry) => entry.artist.id === artist.id) ?? (artist.id.includes("~") ? undefined : namesakes[0])
    );
  }

  entry(index: number): ArtistEntry {
    const entry = this.artists[index];
    if (!entry) throw new RangeError(`The catalogue has no artist ${index}.`);
    return entry;
  }

  entryAt(row: number): ArtistEntry {
    return this.entry(this.tracks.get(row, Column.artist) ?? -1);
  }

  trackAt(row: number): Track {
    const track = this.factsAt(row);
    const { artist, title, version } = track;
    track.id = trackId(artist, version === "studio" ? title : parseTitle(title).song, version);
    track.credits = [artist, ...(this.tracks.labels[row]?.guests ?? [])];
    return track;
  }

  /** The track without its id and credits, which cost more to make than all the rest. */
  factsAt(row: number): Track {
    const { artist, voice, language, instruments } = this.entryAt(row);
    const { tracks } = this;
    const title = tracks.titles[row];
    const labels = tracks.labels[row];
    if (title === undefined || !labels) throw new RangeError(`The catalogue has no track in row ${row}.`);
    const instrumental = tracks.flag(row, Column.instrumental);
    return {
      id: "",
      title,
      artist: artist.name,
      artistId: artist.id,
      credits: NONE,
      album: tracks.albums[row] ?? null,
      version: labels.version,
      year: tracks.get(row, Column.year),
      durationMs: tracks.get(row, Column.durationMs),
      bpm: tracks.get(row, Column.bpm),
      estimated: NONE,
      genres: labels.genres.length > 0 ? labels.genres : artist.genres,
      moods: labels.moods,
      themes: labels.themes,
      instruments,
      energy: rounded(tracks.get(row, Column.energy)),
      valence: rounded(tracks.get(row, Column.valence)),
      voice: instrumental ? null : (labels.voice ?? (voice === "none" ? null : voice)),
      instrumental,
      explicit: tracks.flag(row, Column.explicit),
      language: instrumental ? null : (labels.language ?? language),
      country: artist.country,
      knownFrom: labels.knownFrom,
      popularity: rounded(artist.popularity, 1000),
      standing: rounded(tracks.get(row, Column.standing)),
      sound: artist.sound,
      sources: SOURCES,
    };
  }
}

export function byFame(a: ArtistEntry, b: ArtistEntry): number {
  return (b.artist.popularity ?? 0) - (a.artist.popularity ?? 0);
}

/** Hides the noise of single-precision storage, and leaves a search fewer values to score. */
function rounded(value: number | null, steps = 100): number | null {
  return value === null ? null : Math.round(value * steps) / steps;
}
