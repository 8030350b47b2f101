import { z } from "zod";
import { voiceSchema } from "./artist";
import { splitCredit } from "./credits";
import { nameKey, uniqueNames } from "./names";
import { isImitator, parseTitle, type Version, versionSchema } from "./versions";

export const sourceNameSchema = z.enum(["catalog", "deezer", "listenbrainz", "lastfm"]);
export type SourceName = z.infer<typeof sourceNameSchema>;

export const SOURCE_LABELS: Record<SourceName, string> = {
  catalog: "the catalogue",
  deezer: "Deezer",
  listenbrainz: "ListenBrainz",
  lastfm: "Last.fm",
};

const MEASURES = ["durationMs", "bpm"] as const;
type Measure = (typeof MEASURES)[number];

/** Everything here is a fact that a source gave. Null and the empty list mean unknown. */
export const trackSchema = z.object({
  id: z.string(),
  title: z.string(),
  artist: z.string(),
  artistId: z.string(),
  credits: z.array(z.string()),
  album: z.string().nullable(),
  version: versionSchema,
  /** Of first release. */
  year: z.number().nullable(),
  durationMs: z.number().nullable(),
  bpm: z.number().nullable(),
  /** The facts that are only estimates, which a source's own figure replaces. */
  estimated: z.array(z.enum(MEASURES)),
  genres: z.array(z.string()),
  moods: z.array(z.string()),
  themes: z.array(z.string()),
  instruments: z.array(z.string()),
  energy: z.number().nullable(),
  valence: z.number().nullable(),
  voice: voiceSchema.nullable(),
  instrumental: z.boolean().nullable(),
  explicit: z.boolean().nullable(),
  language: z.string().nullable(),
  country: z.string().nullable(),
  /** The film, series or game it is known from. */
  knownFrom: z.string().nullable(),
  /** Of the artist, 0 to 1, comparable across sources. */
  popularity: z.number().nullable(),
  /** Among the artist's own tracks: 1 for the best known, `DEEP_CUT` or less for a deep cut. */
  standing: z.number().nullable(),
  /** What the artist is known for. */
  sound: z.string().nullable(),
  sources: z.array(z.object({ name: sourceNameSchema, id: z.string().nullable(), url: z.string().nullable() })),
});
export type Track = z.infer<typeof trackSchema>;

export const DEEP_CUT = 0.25;

export const workSchema = z.object({ title: z.string().min(1), artist: z.string().min(1).nullable().default(null) });
/** A track or album as a listener names it. */
export type Work = z.infer<typeof workSchema>;

/** Made of names alone, so every source and every import arrives at the same id. */
export function trackId(artist: string, song: string, version: Version = "studio"): string {
  const id = `${idPart(artist)}:${idPart(song)}`;
  return version === "studio" ? id : `${id}:${version}`;
}

/** Only a name of symbols alone can keep a colon. */
function idPart(name: string): string {
  const key = nameKey(name);
  return key.includes(":") ? key.replaceAll(":", "_") : key;
}

/** What all versions of one artist's song share. */
export function songKey(id: string): string {
  const versionAt = id.indexOf(":", id.indexOf(":") + 1);
  return versionAt < 0 ? id : id.slice(0, versionAt);
}

/** A track from a source's raw artist credit and title, plus whatever else that source knows. */
export function makeTrack(credit: string, title: string, known: Partial<Track> = {}): Track {
  const [artist = credit, ...guests] = splitCredit(credit);
  const parsed = parseTitle(title);
  const version = isImitator(`${artist} ${known.album ?? ""}`) ? "imitation" : (known.version ?? parsed.version);
  return {
    id: trackId(artist, parsed.song, version),
    title: version === "studio" ? parsed.song : title.trim(),
    artist,
    artistId: nameKey(artist),
    album: null,
    year: null,
    durationMs: null,
    bpm: null,
    estimated: [],
    genres: [],
    moods: [],
    themes: [],
    instruments: [],
    energy: null,
    valence: null,
    voice: null,
    instrumental: null,
    explicit: null,
    language: null,
    country: null,
    knownFrom: null,
    popularity: null,
    standing: null,
    sound: null,
    sources: [],
    ...known,
    version,
    credits: uniqueNames([artist, ...guests, ...parsed.guests, ...(known.credits ?? [])]),
  };
}

/** Its id at MusicBrainz, where ListenBrainz has given one. */
export function recordingIdOf({ sources }: Pick<Track, "sources">): string | null {
  return sources.find(({ name }) => name === "listenbrainz")?.id ?? null;
}

/** True when no source has given the fact: it is unknown, or only an estimate. */
export function lacks(track: Track, fact: keyof Track): boolean {
  return track[fact] === null || track.estimated.some((measure) => measure === fact);
}

/**
 * Two sources' accounts of one track. The first is trusted where they differ, but the earliest year wins,
 * and a source's own figure replaces an estimate.
 */
export function mergeTracks(first: Track, second: Track): Track {
  const trusted = (measure: Measure): Track =>
    first[measure] === null || (lacks(first, measure) && !lacks(second, measure)) ? second : first;
  const years = [first.year, second.year].filter((year) => year !== null);
  const known = Object.fromEntries(Object.entries(first).filter(([, value]) => value !== null));
  return {
    ...second,
    ...known,
    year: years.length > 0 ? Math.min(...years) : null,
    durationMs: trusted("durationMs").durationMs,
    bpm: trusted("bpm").bpm,
    estimated: MEASURES.filter((measure) => trusted(measure).estimated.includes(measure)),
    explicit: first.explicit || (second.explicit ?? first.explicit),
    credits: uniqueNames([...first.credits, ...second.credits]),
    genres: [...new Set([...first.genres, ...second.genres])],
    moods: [...new Set([...first.moods, ...second.moods])],
    themes: [...new Set([...first.themes, ...second.themes])],
    instruments: [...new Set([...first.instruments, ...second.instruments])],
    sources: [
      ...first.sources,
      ...second.sources.filter(({ name }) => !first.sources.some((own) => own.name === name)),
    ],
  };
}
