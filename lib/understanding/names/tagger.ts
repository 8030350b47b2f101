import type { NameSpan } from "./candidates";
import { featureBags } from "./features";
import { LABELS, type Label, stepProbabilities } from "./lattice";
import type { Weights } from "./weights";
import type { Word } from "./words";

export type Tagged = NameSpan & { label: Label; probability: number };

/** Under a half, since a missed name costs the listener more than a doubtful one. */
const LIKELY = 0.35;

/** The likely names, which never overlap, in text order. */
export function tag(words: readonly Word[], candidates: readonly NameSpan[], weights: Weights): Tagged[] {
  const scores = scoresOf(featureBags(words, candidates), weights);
  const odds = candidates.map(() => ({ artist: 0, work: 0 }));
  for (const { candidate, label, probability } of stepProbabilities({ tokens: words.length, candidates }, scores)) {
    const sums = odds[candidate];
    if (sums) sums[LABELS[label] ?? "artist"] += probability;
  }
  const likely = candidates.flatMap((candidate, index): Tagged[] => {
    const { artist = 0, work = 0 } = odds[index] ?? {};
    const probability = Math.min(1, artist + work);
    return probability >= LIKELY ? [{ ...candidate, label: artist >= work ? "artist" : "work", probability }] : [];
  });
  return withoutOverlaps(likely);
}

/** In text order. Of two names that overlap the likelier stays. */
export function withoutOverlaps(names: readonly Tagged[]): Tagged[] {
  const chosen: Tagged[] = [];
  for (const name of names.toSorted((a, b) => a.from - b.from)) {
    const rival = chosen.at(-1);
    if (!rival || rival.to <= name.from) chosen.push(name);
    else if (name.probability > rival.probability) chosen.splice(-1, 1, name);
  }
  return chosen;
}

function scoresOf(bags: readonly string[][], { offsets, values }: Weights): Float64Array {
  const scores = new Float64Array(bags.length * LABELS.length);
  for (const [bag, features] of bags.entries()) {
    for (const feature of features) {
      const offset = offsets.get(feature);
      if (offset === undefined) continue;
      for (let label = 0; label < LABELS.length; label++) {
        const slot = bag * LABELS.length + label;
        scores[slot] = (scores[slot] ?? 0) + (values[offset + label] ?? 0);
      }
    }
  }
  return scores;
}
