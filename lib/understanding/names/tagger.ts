import { readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import type { Candidate } from "./candidates";
import { featureBags } from "./features";
import { LABELS, type Label, stepProbabilities } from "./lattice";
import type { Word } from "./words";

/** Each feature's weight under each label. */
export type Weights = ReadonlyMap<string, readonly number[]>;
export type Tagged = Candidate & { label: Label; probability: number };

/** Under a half, since a missed name costs the listener more than a doubtful one. */
const LIKELY = 0.35;

export function weightsFile(dataFolder: string): string {
  return path.join(dataFolder, "understanding", "tagger.json");
}

export function readWeights(dataFolder: string): Weights {
  const schema = z.object({ weights: z.record(z.string(), z.array(z.number()).length(LABELS.length)) });
  return new Map(Object.entries(schema.parse(JSON.parse(readFileSync(weightsFile(dataFolder), "utf8"))).weights));
}

/** The likely names, which never overlap, in text order. */
export function tag(words: readonly Word[], candidates: readonly Candidate[], weights: Weights): Tagged[] {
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

function scoresOf(bags: readonly string[][], weights: Weights): Float64Array {
  const scores = new Float64Array(bags.length * LABELS.length);
  for (const [bag, features] of bags.entries()) {
    for (const feature of features) {
      weights.get(feature)?.forEach((weight, label) => {
        const slot = bag * LABELS.length + label;
        scores[slot] = (scores[slot] ?? 0) + weight;
      });
    }
  }
  return scores;
}
