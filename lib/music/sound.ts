import { memoise } from "./memoise";
import type { Vocabulary } from "./vocabulary";

/** Name to strength, from 0 to 1. */
export type Weights = ReadonlyMap<string, number>;
export type Scorer = (labels: readonly string[]) => number;

/** How much of a score comes from the best label. The rest rewards agreeing throughout. */
const BEST_SHARE = 0.65;
/** The genre itself answers a wish a little better than an offshoot of it. */
const OFFSHOOT = 0.88;

/** Scores a track's genres against the wanted ones, from 0 to 1. */
export function genreScorer(vocabulary: Vocabulary, wanted: Weights): Scorer {
  const scoreOf = memoise((genre: string) => strongest(wanted, (name) => genreMatch(vocabulary, genre, name)));
  return (genres) => {
    let best = 0;
    let total = 0;
    for (const genre of genres) {
      const score = scoreOf(genre);
      best = Math.max(best, score);
      total += score;
    }
    return combineGenreScores(best, total, genres.length);
  };
}

export function genreMatch(vocabulary: Vocabulary, genre: string, wanted: string): number {
  return genre === wanted ? 1 : OFFSHOOT * vocabulary.genreAffinity(genre, wanted);
}

export function combineGenreScores(best: number, total: number, count: number): number {
  return best === 0 ? 0 : BEST_SHARE * best + ((1 - BEST_SHARE) * total) / count;
}

/** Scores a track's moods against the wanted ones. Opposites push it below zero. */
export function moodScorer(vocabulary: Vocabulary, wanted: Weights): Scorer {
  const weights = [...wanted.values()];
  const totalWeight = weights.reduce((sum, weight) => sum + weight, 0);
  const topWeight = Math.max(...weights);
  const affinitiesOf = memoise((mood: string) => [...wanted.keys()].map((name) => vocabulary.moodAffinity(mood, name)));
  return (moods) => {
    if (totalWeight === 0) return 0;
    const rows = moods.map(affinitiesOf);
    let best = 0;
    let total = 0;
    weights.forEach((weight, index) => {
      const affinities = rows.map((row) => row[index] ?? 0);
      const net = Math.max(0, ...affinities) + Math.min(0, ...affinities);
      best = Math.max(best, (weight * net) / topWeight);
      total += weight * net;
    });
    return total < 0 ? total / totalWeight : (best + total / totalWeight) / 2;
  };
}

export function themeScorer(wanted: Weights): Scorer {
  return (themes) => Math.max(0, ...themes.map((theme) => wanted.get(theme) ?? 0));
}

/** An artist's genres as a wish: "trip hop" says more about them than "electronic". */
export function weighByNarrowness(vocabulary: Vocabulary, genres: readonly string[]): Weights {
  const isBroad = (genre: string): boolean =>
    genres.some((other) => other !== genre && vocabulary.isKindOf(other, genre));
  return new Map(genres.map((genre) => [genre, isBroad(genre) ? 0.4 : vocabulary.lineage(genre).size > 1 ? 1 : 0.7]));
}

/** Each name at the greatest strength that any of the parts gives it. */
export function combineWeights(...parts: (readonly [names: Iterable<string> | Weights, strength: number])[]): Weights {
  const combined = new Map<string, number>();
  for (const [names, strength] of parts) {
    for (const entry of names) {
      const [name, weight] = typeof entry === "string" ? [entry, 1] : entry;
      combined.set(name, Math.max(combined.get(name) ?? 0, weight * strength));
    }
  }
  return new Map([...combined].filter(([, weight]) => weight > 0).sort(([, a], [, b]) => b - a));
}

function strongest(wanted: Weights, affinity: (name: string) => number): number {
  let best = 0;
  for (const [name, weight] of wanted) if (weight > best) best = Math.max(best, weight * affinity(name));
  return best;
}
