import type { Artist } from "@/lib/music/artist";
import type { Years } from "@/lib/music/eras";
import { SOURCE_LABELS, type SourceName, type Track, type Work } from "@/lib/music/track";

/** One stage of a turn's dealings with sources. */
export type SearchContext = {
  signal: AbortSignal;
  /** Epoch milliseconds. A call that cannot start by then is dropped. */
  deadline: number;
  /** How many requests the whole turn has made of each service, cached ones included. */
  spent: Map<string, number>;
  /** Names a first request that anyone could make. Made again soon, it asks the same things of the services. */
  opening?: string;
  /** Told of each request that goes over the network. */
  onCall(call: { name: string; startedAt: number; failure: string | null }): void;
};

/** Name to strength, from 0 to 1. */
export type Weights = ReadonlyMap<string, number>;

export type SoundTags = {
  genres: Weights;
  moods: Weights;
  themes: Weights;
  /** Occasions and other words that only a playlist or tag search can use. */
  words: readonly string[];
  years: readonly Years[];
  instrumental: boolean;
  /** A limit needs to know who sings, or where they are from. */
  limitsArtist: boolean;
};

/** A score from 0 to 1, or null for unknown. Measures with the same `key` give the same scores, so a source may keep them. */
export type Measure = { key?: string; match(track: Track): number | null };

/** How far a track is from one side of what is wanted, by measures that read only `facts`. Infinity rules it out. */
export type Cost = { facts: (keyof Track)[]; measures: Measure[]; of(scores: (number | null)[]): number };

/** A sound to look for. A service goes by its tags and the catalogue by its costs; the caller checks what comes back. */
export type SoundQuery = SoundTags & {
  /** The artist popularity to aim for. */
  popularity: number;
  costs: Cost[];
  /** Adds up to `most` to each artist's cost, the same way for the same seed. */
  chance: { seed: string; most: number };
  limit: number;
  /** Lets a source that searches locally skip what the caller would refuse. */
  accepts(track: Track): boolean;
};

/** Closeness runs from 0 to 1. `stated` tells a link that the source records from one inferred through genres. */
export type Kindred<T> = { item: T; closeness: number; stated: boolean };

/** "Not found" is null or an empty list. A failure is a `SourceError`. */
export type Capabilities = {
  findArtist(name: string, context: SearchContext): Promise<Artist | null>;
  /** Recordings of that title, best known first. Without an artist, other artists' versions too. */
  findTracks(work: Work, context: SearchContext): Promise<Track[]>;
  albumTracks(album: Work, context: SearchContext): Promise<Track[]>;
  soundtrack(title: string, context: SearchContext): Promise<Track[]>;
  /** Closest first. The artist may come from another source. */
  similarArtists(artist: Artist, context: SearchContext): Promise<Kindred<Artist>[]>;
  similarTracks(track: Track, context: SearchContext): Promise<Kindred<Track>[]>;
  /** Best known first. */
  topTracks(artist: Artist, context: SearchContext): Promise<Track[]>;
  deepCuts(artist: Artist, context: SearchContext): Promise<Track[]>;
  byTag(query: SoundQuery, context: SearchContext): Promise<Track[]>;
  /**
   * The same tracks, in order, with whatever this source can add. `lacking` names the facts that a limit needs:
   * a source spends its requests on those, and on the first tracks first.
   */
  details(tracks: Track[], context: SearchContext, lacking: (keyof Track)[]): Promise<Track[]>;
};

export type MusicSource = Partial<Capabilities> & {
  name: SourceName;
  /** How many artists a search may follow up with a call each. */
  reach: number;
};

const PROVIDER_LABELS = { ...SOURCE_LABELS, spotify: "Spotify", youtube: "YouTube" };
/** A source, or a site that is only asked what a link points to. */
export type Provider = keyof typeof PROVIDER_LABELS;

/** A source could not answer. `offline` belongs in the status line; the other kinds earn a note in the answer. */
export class SourceError extends Error {
  constructor(
    readonly source: Provider,
    readonly kind: "failed" | "offline" | "dropped",
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
    this.name = "SourceError";
  }

  get label(): string {
    return PROVIDER_LABELS[this.source];
  }
}

/** By name, since each of the server's bundles has its own copy of the class. */
export function isSourceError(error: unknown): error is SourceError {
  return error instanceof Error && error.name === "SourceError";
}

export type Linked = { type: "track" | "album" | "artist"; name: string; artist: string | null };

/** Names the track, album or artist behind a pasted link; null when the link is to none of them. */
export type LinkResolver = (link: string, context: SearchContext) => Promise<Linked | null>;

/** For work outside a turn, with a budget of its own. */
export function standaloneContext(ms: number, signal?: AbortSignal): SearchContext {
  return {
    signal: signal ?? new AbortController().signal,
    deadline: Date.now() + ms,
    spent: new Map(),
    onCall: () => undefined,
  };
}

/** Whether one of them might supply a fact that a track lacks. */
export function canFillGaps(sources: readonly MusicSource[]): boolean {
  return sources.some(({ details }) => details);
}
