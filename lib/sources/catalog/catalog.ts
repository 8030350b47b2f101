import { LRUCache } from "lru-cache";
import type { Artist } from "@/lib/music/artist";
import { nameKey } from "@/lib/music/names";
import { DEEP_CUT, mergeTracks, type Track, trackId } from "@/lib/music/track";
import { parseTitle } from "@/lib/music/versions";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { Gazetteer } from "../gazetteer";
import type { Kindred, MusicSource } from "../source";
import { factColumns } from "./fact-columns";
import { GenreIndex } from "./genre-index";
import { Kinship } from "./kinship";
import { albumRows, createGazetteer, songRows, soundtrackRows } from "./look-ups";
import { soundSearch } from "./sound-search";
import { suggestArtists, suggestSoundtracks, suggestWorks, type WorkType } from "./suggestions";
import type { CatalogTables } from "./tables";

export type Catalog = {
  source: MusicSource;
  gazetteer: Gazetteer;
  size: { artists: number; tracks: number };
  /** Another source's track with what the catalogue knows of it, or at least of its artist. */
  enrich(track: Track): Track;
  suggestArtists(prefix: string, limit: number): string[];
  suggestWorks(type: WorkType, prefix: string, limit: number): string[];
  suggestSoundtracks(prefix: string, limit: number): string[];
};

/** Following an artist up costs nothing in memory, so a search may go far. */
const REACH = 36;
const KINDRED_LISTED = 200;
const CIRCLES_KEPT = 300;

/** Indexes the tables. A server that is in use can `pause` after each index, for the requests that came meanwhile. */
export async function createCatalog(
  tables: CatalogTables,
  vocabulary: Vocabulary,
  pause?: () => Promise<void>,
): Promise<Catalog> {
  const gazetteer = createGazetteer(tables);
  await pause?.();
  const genres = new GenreIndex(tables.artists, vocabulary);
  await pause?.();
  const kinship = new Kinship(tables, genres);
  await pause?.();
  const bySound = soundSearch(tables, await factColumns(tables, pause));
  // One turn asks for a seed's kin several times.
  const circles = new LRUCache<string, Kindred<Artist>[], Artist>({
    max: CIRCLES_KEPT,
    memoMethod: (_key, _stale, { context: artist }) => kinship.closestTo(artist, KINDRED_LISTED),
  });
  const tracksAt = (rows: readonly number[]): Track[] => rows.map((row) => tables.trackAt(row));
  const rowsOf = (artist: Artist): number[] => tables.entryOf(artist)?.rows ?? [];

  return {
    source: {
      name: "catalog",
      reach: REACH,
      findArtist: async (name) => tables.entryNamed(name)?.artist ?? null,
      findTracks: async (work) => tracksAt(songRows(tables, work)),
      albumTracks: async (album) => tracksAt(albumRows(tables, album)),
      soundtrack: async (title) => tracksAt(soundtrackRows(tables, title)),
      similarArtists: async (artist) => circles.memo(`${artist.id}|${artist.genres}`, { context: artist }),
      topTracks: async (artist) => tracksAt(rowsOf(artist)),
      deepCuts: async (artist) =>
        tracksAt(rowsOf(artist).toReversed()).filter((track) => (track.standing ?? 1) <= DEEP_CUT),
      byTag: async (query) => bySound(query),
    },
    gazetteer,
    size: { artists: tables.artists.length, tracks: tables.tracks.size },
    enrich: (track) => enrich(tables, track),
    suggestArtists: (prefix, limit) => suggestArtists(tables, prefix, limit),
    suggestWorks: (type, prefix, limit) => suggestWorks(tables, type, prefix, limit),
    suggestSoundtracks: (prefix, limit) => suggestSoundtracks(tables, prefix, limit),
  };
}

function enrich(tables: CatalogTables, track: Track): Track {
  if (track.sources.some((source) => source.name === "catalog")) return track;
  const entry = tables.entryOf({ id: track.artistId, name: track.artist });
  if (!entry) return track;

  const { artist } = entry;
  const { song } = parseTitle(track.title);
  const id = trackId(artist.name, song, track.version);
  const rows = tables.tracks.rowsTitled(nameKey(song)).filter((row) => tables.entryAt(row) === entry);
  const own = rows.map((row) => tables.trackAt(row)).find((other) => other.id === id);
  if (own) return mergeTracks(own, track);
  return {
    ...track,
    id,
    artist: artist.name,
    artistId: artist.id,
    credits: [artist.name, ...track.credits.slice(1)],
    genres: [...new Set([...artist.genres, ...track.genres])],
    instruments: entry.instruments,
    voice: track.voice ?? (entry.voice === "none" ? null : entry.voice),
    language: track.language ?? entry.language,
    country: artist.country ?? track.country,
    popularity: artist.popularity ?? track.popularity,
    sound: artist.sound,
  };
}
