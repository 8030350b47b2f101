import { LRUCache } from "lru-cache";
import type { Artist } from "@/lib/music/artist";
import { nameKey } from "@/lib/music/names";
import { DEEP_CUT, mergeTracks, type Track, trackId } from "@/lib/music/track";
import { parseTitle } from "@/lib/music/versions";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { Gazetteer } from "../gazetteer";
import type { Kindred, MusicSource } from "../source";
import { BestOf } from "./best-of";
import { Kinship } from "./kinship";
import { albumRows, createGazetteer, songRows, soundtrackRows } from "./look-ups";
import type { Act, Shelf } from "./shelf";
import { SoundSearch } from "./sound-search";

export type Catalog = {
  source: MusicSource;
  gazetteer: Gazetteer;
  size: { artists: number; tracks: number };
  /** Another source's track with what the catalogue knows of it, or at least of its artist. */
  enrich(track: Track): Track;
  suggestArtists(prefix: string, limit: number): string[];
};

/** Following an artist up costs nothing in memory, so a search may go far. */
const REACH = 36;
const KINDRED_LISTED = 200;
const CIRCLES_KEPT = 300;
const TRACKS_LISTED = 80;

export function createCatalog(shelf: Shelf, vocabulary: Vocabulary): Catalog {
  const kinship = new Kinship(shelf, vocabulary);
  const sounds = new SoundSearch(shelf, vocabulary);
  // One turn asks for a seed's kin several times.
  const circles = new LRUCache<string, Kindred<Artist>[], Artist>({
    max: CIRCLES_KEPT,
    memoMethod: (_key, _stale, { context: artist }) => kinship.closestTo(artist, KINDRED_LISTED),
  });
  const tracksAt = (rows: readonly number[]): Track[] => rows.slice(0, TRACKS_LISTED).map((row) => shelf.trackAt(row));
  const rowsOf = (artist: Artist): number[] => shelf.actOf(artist)?.rows ?? [];

  return {
    source: {
      name: "catalog",
      reach: REACH,
      findArtist: async (name) => shelf.actNamed(name)?.artist ?? null,
      findTracks: async (work) => tracksAt(songRows(shelf, work)),
      albumTracks: async (album) => tracksAt(albumRows(shelf, album)),
      soundtrack: async (title) => tracksAt(soundtrackRows(shelf, title)),
      similarArtists: async (artist) => circles.memo(`${artist.id}|${artist.genres}`, { context: artist }),
      topTracks: async (artist) => tracksAt(rowsOf(artist)),
      deepCuts: async (artist) =>
        tracksAt(rowsOf(artist).toReversed()).filter((track) => (track.standing ?? 1) <= DEEP_CUT),
      byTag: async (query) => sounds.find(query),
    },
    gazetteer: createGazetteer(shelf),
    size: { artists: shelf.acts.length, tracks: shelf.tracks.size },
    enrich: (track) => enrich(shelf, track),
    suggestArtists: (prefix, limit) => suggestArtists(shelf, nameKey(prefix), limit),
  };
}

function enrich(shelf: Shelf, track: Track): Track {
  if (track.sources.some((source) => source.name === "catalog")) return track;
  const act = shelf.actOf({ id: track.artistId, name: track.artist });
  if (!act) return track;

  const { artist } = act;
  const { song } = parseTitle(track.title);
  const id = trackId(artist.name, song, track.version);
  const rows = shelf.tracks.rowsTitled(nameKey(song)).filter((row) => shelf.actAt(row) === act);
  const own = rows.map((row) => shelf.trackAt(row)).find((other) => other.id === id);
  if (own) return mergeTracks(own, track);
  return {
    ...track,
    id,
    artist: artist.name,
    artistId: artist.id,
    credits: [artist.name, ...track.credits.slice(1)],
    genres: [...new Set([...artist.genres, ...track.genres])],
    instruments: act.instruments,
    voice: track.voice ?? (act.voice === "none" ? null : act.voice),
    language: track.language ?? act.language,
    country: artist.country ?? track.country,
    popularity: artist.popularity ?? track.popularity,
    sound: artist.sound,
  };
}

function suggestArtists(shelf: Shelf, prefix: string, limit: number): string[] {
  const best = new BestOf<Act>(limit);
  for (const [key, [act]] of shelf.actsByName)
    if (act && key.startsWith(prefix)) best.offer(act, act.artist.popularity ?? 0);
  return [...new Set(best.ranked().map(({ item }) => item.artist.name))];
}
