import type { Brief } from "@/lib/contracts/brief";
import type { Plan } from "@/lib/contracts/plan";
import { type Criterion, rangeSchema } from "@/lib/contracts/query";
import { memoise } from "@/lib/music/memoise";
import { popularityAt } from "@/lib/music/popularity";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { type Context, UNSURE } from "@/lib/query/field";
import { wantsSinging } from "@/lib/query/fields/voice";
import { seedsOf, wanted, wantedTerms, wants } from "@/lib/query/kinds";
import type { Cost, Measure, SoundQuery, SoundTags } from "@/lib/sources/source";
import { type Feature, featuresOf } from "./features";
import type { Gate } from "./gate";
import { familyOf, noveltyOf, standingOf, totalWeight } from "./scores";
import WEIGHTS from "./weights.json";

/** Puts a track that wants for a fact behind all that have it. */
const DOUBTFUL = 1000;

/** The search for some criteria, aimed at the plan's popularity or another. */
export type SoundOf = (criteria: Criterion[], popularity?: number) => SoundQuery;

type Setting = { brief: Brief; plan: Plan; vocabulary: Vocabulary; gate: Gate; seed: string; canAsk: boolean };

export function soundQueries({ brief, plan, vocabulary, gate, seed, canAsk }: Setting): SoundOf {
  const { fit, kinship, novelty, standing } = plan.weights;
  const wantsDeepCuts = wants(brief, "deepCuts");
  // Another genre would otherwise pull the search away from the seed altogether.
  const isPulled = seedsOf(brief).length > 0 && wants(brief, "genre");
  const isInFamily = familyOf(brief, vocabulary);
  const strangerCost = isPulled
    ? [shortfall(["genres"], WEIGHTS.misses.seed, { match: (track) => Number(isInFamily(track)) })]
    : [];
  // A search by sound knows no links, so a seed's sound speaks for kinship.
  const costsOf = memoise((criteria: Criterion[]): Cost[] => {
    const features = featuresOf(criteria, { vocabulary, anchors: brief.anchors });
    const worth = (fit + kinship) / (totalWeight(features) || 1);
    return [...strangerCost, ...features.map((feature) => costOf(feature, worth, canAsk))];
  });
  const standingCost = shortfall(["standing", "moods"], standing, {
    key: `standing ${wantsDeepCuts}`,
    match: (track) => standingOf(track, wantsDeepCuts),
  });

  return (criteria, popularity = popularityAt(plan.discovery.obscurity)) => ({
    ...tagsOf(criteria),
    popularity,
    costs: [
      ...costsOf(criteria),
      shortfall(["popularity"], novelty, { match: (track) => noveltyOf(track, popularity) }),
      standingCost,
    ],
    chance: { seed, most: WEIGHTS.nudges.scanChance },
    limit: plan.limits.candidates,
    accepts(track) {
      const violation = gate(track);
      return violation === null || (canAsk && violation.lacks.length > 0);
    },
  });
}

/** Tracks that surely meet the criteria, with no plan or listener in mind. */
export function plainSearch(criteria: Criterion[], context: Context, limit: number): SoundQuery {
  const costs = featuresOf(criteria, context).map((feature) => costOf({ ...feature, strength: "must" }, 0, false));
  return { ...tagsOf(criteria), popularity: 1, costs, chance: { seed: "", most: 1 }, limit, accepts: () => true };
}

/** What a service can be asked for in words. */
function tagsOf(criteria: Criterion[]): SoundTags {
  return {
    genres: weightsOf(criteria, "genre"),
    moods: weightsOf(criteria, "mood"),
    themes: weightsOf(criteria, "theme"),
    words: ["activity", "place", "language"].flatMap((field) => wantedTerms({ criteria }, field)),
    years: wanted({ criteria }, "era", "is").map((value) => rangeSchema.parse(value)),
    instrumental: criteria.some((criterion) => wantsSinging(criterion) === false),
    limitsArtist: criteria.some(
      ({ field, strength }) => strength === "must" && (field === "voice" || field === "place"),
    ),
  };
}

function shortfall(facts: Cost["facts"], weight: number, measure: Measure): Cost {
  return { facts, measures: [measure], of: (scores) => weight * (1 - (scores[0] ?? 0)) };
}

function costOf(
  { facts, measures, combine, strength, weight, missCost }: Feature,
  worth: number,
  canAsk: boolean,
): Cost {
  return {
    facts,
    measures,
    of(matches) {
      const own = combine(matches);
      const isMissed = (own ?? 0) < UNSURE;
      if (isMissed && strength === "must") return own === null && canAsk ? DOUBTFUL : Infinity;
      return worth * weight * (1 - (own ?? WEIGHTS.unknown.fit)) + (isMissed ? missCost : 0);
    },
  };
}

function weightsOf(criteria: Criterion[], field: string): Map<string, number> {
  const own = criteria.filter((criterion) => criterion.field === field && criterion.op !== "not");
  return new Map(own.map(({ value, op, weight }) => [String(value), weight ?? (op === "is" ? 1 : WEIGHTS.lean)]));
}
