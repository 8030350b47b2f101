import type { Criterion, Strength } from "@/lib/contracts/query";
import { append } from "@/lib/music/multimap";
import { anyOf } from "@/lib/music/prose";
import type { Track } from "@/lib/music/track";
import { chipIdOf, quote } from "@/lib/query/criterion";
import { type Context, type Match, UNSURE } from "@/lib/query/field";
import { fieldOf } from "@/lib/query/fields";
import { isAskedByName, isBan, isName } from "@/lib/query/kinds";
import type { Measure } from "@/lib/sources/source";
import WEIGHTS from "./weights.json";

/** One column of the table of candidates: a criterion, or several that are alternatives. */
export type Feature = {
  criteria: Criterion[];
  strength: Strength;
  /** Quoted, for a note. */
  label: string;
  facts: (keyof Track)[];
  /** How well a track answers it, so for a ban 1 is the absence of the thing. */
  score: Match;
  /** The same in two steps: each criterion's match, and the score that those come to. */
  measures: Measure[];
  combine(matches: (number | null)[]): number | null;
  /** Its part in a track's fit, and how far missing it puts a track behind. */
  weight: number;
  missCost: number;
};

/** Stands for the label of a block, which is private. */
export const BLOCKS = "your lasting bans";

const SAID: Record<string, number> = WEIGHTS.said;
const BANNED: Record<string, number> = WEIGHTS.banned;
const MISSES: Record<string, number> = WEIGHTS.misses;

/** Criteria that no fact can confirm, and seeds, which kinship answers, have none. */
export function featuresOf(criteria: Criterion[], context: Context): Feature[] {
  const columns = new Map<string, [Criterion, Match][]>();
  for (const criterion of criteria) {
    const match = isName(criterion) && criterion.op === "near" ? null : matchOf(criterion, context);
    if (match) append(columns, columnOf(criterion), [criterion, match]);
  }
  return [...columns.values()].flatMap(([first, ...others]) => (first ? featureOf([first, ...others], context) : []));
}

export function matchOf(criterion: Criterion, context: Context): Match | null {
  return fieldOf(criterion).match?.(criterion, context) ?? null;
}

/** Null when the track's facts do not say. */
export function meets({ score }: Pick<Feature, "score">, track: Track): boolean | null {
  const own = score(track);
  return own === null ? null : own >= UNSURE;
}

/** Met, and not merely by the benefit of the doubt. */
export function surelyMeets(feature: Pick<Feature, "criteria" | "score">, track: Track): boolean {
  const score = feature.score(track) ?? 0;
  return score > UNSURE || (score === UNSURE && !feature.criteria.some((criterion) => fieldOf(criterion).doubt));
}

export function bearsOut(track: Track, criterion: Criterion, context: Context): boolean {
  return featuresOf([criterion], context).some((feature) => surelyMeets(feature, track));
}

export function isUncheckable(criterion: Criterion, context: Context): boolean {
  return fieldOf(criterion).match?.(criterion, context) === null;
}

function columnOf(criterion: Criterion): string {
  const { field, op, strength, origin } = criterion;
  if (isAskedByName(criterion)) return `name ${strength}`;
  const isShared = op !== "not" && (strength === "lean" || fieldOf(criterion).merge !== "all");
  return `${isShared ? `${field} ${op}` : chipIdOf(criterion)} ${strength} ${origin}`;
}

function featureOf(members: [[Criterion, Match], ...[Criterion, Match][]], { vocabulary }: Context): Feature {
  const criteria = members.map(([criterion]) => criterion);
  const [[{ field, op, strength, origin }]] = members;
  const weights = criteria.map(({ weight }) => weight ?? (SAID[field] ?? 0) * (strength === "lean" ? WEIGHTS.lean : 1));
  const measures = members.map(([criterion, match]) => ({ key: keyOf(criterion), match }));
  const together = combined(weights, strength);
  const combine: Feature["combine"] = op === "not" ? (matches) => opposite(together(matches)) : together;
  const isJustSaid = criteria.some(({ age }) => age === 0);
  return {
    criteria,
    strength,
    label: origin === "profile" ? BLOCKS : anyOf(criteria.map((own) => quote(own, vocabulary))),
    facts: [
      ...new Set(criteria.flatMap((criterion) => fieldOf(criterion).factsFor?.(criterion) ?? fieldOf(criterion).facts)),
    ],
    score: (track) => combine(measures.map(({ match }) => match(track))),
    measures,
    combine,
    // Every candidate keeps a ban, so it counts only in a field where some come closer to breaking it.
    weight: criteria.every(isBan) ? (BANNED[field] ?? 0) : Math.max(...weights),
    missCost: strength === "should" ? missCostOf(op === "is" ? field : "tinge", isJustSaid) : 0,
  };
}

function keyOf(criterion: Criterion): string | undefined {
  const { field, op, value, weight } = criterion;
  return fieldOf(criterion).isReusable ? JSON.stringify([field, op, value, isBan(criterion), !weight]) : undefined;
}

/** What was just said gives way last. */
export function missCostOf(kind: string, isJustSaid: boolean): number {
  return (MISSES[kind] ?? 1) * (isJustSaid ? WEIGHTS.misses.justSaid : 1);
}

/** Alternatives are met by the best of them. Leans also reward having them all. */
function combined(weights: number[], strength: Strength): Feature["combine"] {
  if (weights.length === 1) return (matches) => matches[0] ?? null;
  const [top, total] = [Math.max(...weights), weights.reduce((sum, weight) => sum + weight)];
  const isWeighed = strength === "lean" && top > 0;
  return (matches) => {
    let best = 0;
    let sum = 0;
    let isUnknown = false;
    for (let index = 0; index < matches.length; index++) {
      const own = matches[index] ?? null;
      const weighed = (own ?? 0) * (isWeighed ? (weights[index] ?? 0) / top : 1);
      isUnknown ||= own === null;
      best = Math.max(best, weighed);
      sum += weighed;
    }
    if (isUnknown && best < UNSURE) return null;
    return isWeighed ? (best + (sum * top) / total) / 2 : best;
  };
}

function opposite(score: number | null): number | null {
  return score === null ? null : 1 - score;
}
