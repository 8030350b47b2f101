import type { Scores } from "@/lib/contracts/plan";
import type { Criterion } from "@/lib/contracts/query";
import { mergeTracks, type Track } from "@/lib/music/track";
import type { Feature } from "./features";

/** How a track's artist relates to a seed artist. */
export type Kin = { seed: string; closeness: number; stated: boolean };

export type Find = { track: Track; kin?: Kin; lead?: true };

/** One way to answer a query: all that it asks, with one of its groups and what that implies. */
export type Alternative = { criteria: Criterion[]; features: Feature[] };

/** A `should` that a track does not meet, or is not known to. */
export type Miss = Pick<Feature, "criteria" | "label" | "missCost"> & { isUnknown: boolean };

/** One row of the table. */
export type Candidate = Find & {
  /** The one that it answers best. */
  alternative: Alternative;
  scores: Scores;
  /** Added to the weighted scores: chance, a lead's bonus, the cost of repeating an artist or being out of season. */
  nudge: number;
  misses: Miss[];
  /** What its misses add up to. */
  gap: number;
};

export function scoreOf({ scores, nudge }: Pick<Candidate, "scores" | "nudge">, weights: Scores): number {
  const { fit, kinship, novelty, standing, taste } = weights;
  return (
    fit * scores.fit +
    kinship * scores.kinship +
    novelty * scores.novelty +
    standing * scores.standing +
    taste * scores.taste +
    nudge
  );
}

/** Those that fall least short first, then by score. */
export function rank<T extends Candidate>(candidates: readonly T[], weights: Scores): T[] {
  return candidates.toSorted((a, b) => a.gap - b.gap || scoreOf(b, weights) - scoreOf(a, weights));
}

/** Those that fall no further short than the first does. */
export function nearest<T extends Candidate>(ranked: T[]): T[] {
  return ranked.filter(({ gap }) => gap === ranked[0]?.gap);
}

export function mergeFinds(first: Find, second: Find): Find {
  const kin = (second.kin?.closeness ?? 0) > (first.kin?.closeness ?? 0) ? second.kin : first.kin;
  return { track: mergeTracks(first.track, second.track), kin, lead: first.lead ?? second.lead };
}
