import type { ImportedTrack } from "./imported-track";
import { uniqueNames } from "./names";
import { isLaterEdition } from "./versions";

export function addImported(tracks: Map<string, ImportedTrack>, key: string, track: ImportedTrack): void {
  const known = tracks.get(key);
  tracks.set(key, known ? mergeImported(known, track) : track);
}

/**
 * Two accounts of one recording. Each field takes a least, a greatest or a union,
 * so neither the order of the rows nor reading one twice changes the result.
 */
export function mergeImported(a: ImportedTrack, b: ImportedTrack): ImportedTrack {
  const original = compareReleases(a, b) <= 0 ? a : b;
  return {
    ...original,
    credits: guestsInOrder(original.credits[0] ?? "", [...a.credits, ...b.credits]),
    durationMs: either(a.durationMs, b.durationMs, Math.max),
    bpm: either(a.bpm, b.bpm, Math.max),
    explicit: either(a.explicit, b.explicit, (first, second) => first || second),
    energy: either(a.energy, b.energy, Math.max),
    valence: either(a.valence, b.valence, Math.max),
    instrumentalness: either(a.instrumentalness, b.instrumentalness, Math.min),
    trackPopularity: either(a.trackPopularity, b.trackPopularity, Math.max),
    artistPopularity: either(a.artistPopularity, b.artistPopularity, Math.max),
    artistGenres: union(a.artistGenres, b.artistGenres),
    trackGenres: union(a.trackGenres, b.trackGenres),
  };
}

/** The main artist, then everyone else once, in an order that no file decides. */
export function guestsInOrder(main: string, credits: readonly string[]): string[] {
  return uniqueNames([main, ...credits.filter((name) => name !== main).sort()]);
}

/** Title, album and year stay together, since between them they say which version this is. */
function compareReleases(a: ImportedTrack, b: ImportedTrack): number {
  const theirs = releaseRank(b);
  for (const [index, own] of releaseRank(a).entries()) {
    const other = theirs[index] ?? own;
    if (own !== other) return own < other ? -1 : 1;
  }
  return 0;
}

/** The earliest, then the plainest. The names at the end only break ties. */
function releaseRank({ year, album, title, credits }: ImportedTrack): (number | string)[] {
  const edition = album === null ? 2 : Number(isLaterEdition(album));
  return [year ?? Number.POSITIVE_INFINITY, edition, title.length, title, album ?? "", credits[0] ?? ""];
}

function either<T>(a: T | null, b: T | null, choose: (a: T, b: T) => T): T | null {
  return a === null || b === null ? (a ?? b) : choose(a, b);
}

function union(a: string[], b: string[]): string[] {
  return a === b ? a : [...new Set([...a, ...b])].sort();
}
