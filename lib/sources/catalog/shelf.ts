import type { Artist, Voice } from "@/lib/music/artist";
import { nameKey } from "@/lib/music/names";
import { type Track, trackId } from "@/lib/music/track";
import { parseTitle } from "@/lib/music/versions";
import { Field, TrackTable } from "./track-table";

/** An artist's data, held once for all their tracks. */
export type Act = {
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

/** The catalogue's contents and the look-ups by name. */
export class Shelf {
  readonly acts: Act[] = [];
  readonly tracks = new TrackTable();
  /** By the key of a name or alias, best known first. */
  readonly actsByName = new Map<string, Act[]>();
  readonly actsByAlbum = new Map<string, Act[]>();
  readonly rowsBySoundtrack = new Map<string, number[]>();

  actNamed(name: string): Act | undefined {
    return this.actsByName.get(nameKey(name))?.[0];
  }

  /** The act behind an artist from any source. A namesake that the catalogue lacks has none. */
  actOf(artist: Pick<Artist, "id" | "name">): Act | undefined {
    const namesakes = this.actsByName.get(nameKey(artist.name)) ?? [];
    return namesakes.find((act) => act.artist.id === artist.id) ?? (artist.id.includes("~") ? undefined : namesakes[0]);
  }

  act(index: number): Act {
    const act = this.acts[index];
    if (!act) throw new RangeError(`The catalogue has no act ${index}.`);
    return act;
  }

  actAt(row: number): Act {
    return this.act(this.tracks.get(row, Field.artist) ?? -1);
  }

  trackAt(row: number): Track {
    const { artist, voice, language, instruments } = this.actAt(row);
    const { tracks } = this;
    const title = tracks.titles[row];
    const labels = tracks.labels[row];
    if (title === undefined || !labels) throw new RangeError(`The catalogue has no track in row ${row}.`);
    const instrumental = tracks.flag(row, Field.instrumental);
    return {
      id: trackId(artist.name, labels.version === "studio" ? title : parseTitle(title).song, labels.version),
      title,
      artist: artist.name,
      artistId: artist.id,
      credits: [artist.name, ...labels.guests],
      album: tracks.albums[row] ?? null,
      version: labels.version,
      year: tracks.get(row, Field.year),
      durationMs: tracks.get(row, Field.durationMs),
      genres: labels.genres.length > 0 ? labels.genres : artist.genres,
      moods: labels.moods,
      themes: labels.themes,
      instruments,
      energy: rounded(tracks.get(row, Field.energy)),
      valence: rounded(tracks.get(row, Field.valence)),
      voice: instrumental ? null : (labels.voice ?? (voice === "none" ? null : voice)),
      instrumental,
      explicit: tracks.flag(row, Field.explicit),
      language: instrumental ? null : (labels.language ?? language),
      country: artist.country,
      knownFrom: labels.knownFrom,
      popularity: artist.popularity,
      standing: rounded(tracks.get(row, Field.standing)),
      sound: artist.sound,
      sources: [{ name: "catalog", id: null, url: null }],
    };
  }
}

export function byFame(a: Act, b: Act): number {
  return (b.artist.popularity ?? 0) - (a.artist.popularity ?? 0);
}

/** Hides the noise of single-precision storage. */
function rounded(value: number | null): number | null {
  return value === null ? null : Math.round(value * 100) / 100;
}
