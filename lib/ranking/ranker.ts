import type { Brief } from "@/lib/contracts/brief";
import type { Plan } from "@/lib/contracts/plan";
import { isAmong } from "@/lib/music/heard";
import { memoise } from "@/lib/music/memoise";
import { popularityAt } from "@/lib/music/popularity";
import { anyOf } from "@/lib/music/prose";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { nameOf } from "@/lib/query/criterion";
import { type Context, UNSURE } from "@/lib/query/field";
import { alternativesOf, seedsOf, wants } from "@/lib/query/kinds";
import type { Alternative, Candidate, Find, Kin, Miss } from "./candidate";
import { featuresOf, missCostOf } from "./features";
import { createGate, forSuggestions, type Gate, isAskedFor, violationOf } from "./gate";
import { impliedLeans } from "./implied";
import { fitOf, kinshipScorer, noveltyOf, nudger, standingOf, tasteFor } from "./scores";
import { type SoundOf, soundQueries } from "./sound-query";
import WEIGHTS from "./weights.json";

export type Grounds = {
  brief: Brief;
  plan: Plan;
  vocabulary: Vocabulary;
  /** Song keys: shown, disliked, or heard when something new is wanted. */
  spent: string[];
  /** The catalogue's kin of each seed by artist id, so that a track found by its sound gets credit for being one. */
  circle: ReadonlyMap<string, Kin[]>;
  /** A source might supply a fact that a track lacks, so the track is still worth finding. */
  canAsk: boolean;
  /** The same seed gives the same picks. */
  seed: string;
};

/** What the tools, the advocates and the judge all work from, so that they argue over the same facts. */
export type Ranker = Grounds &
  Context & {
    alternatives: Alternative[];
    /** The query's own limits, and those with the rules for a new suggestion. */
    limits: Gate;
    gate: Gate;
    assess(find: Find): Candidate;
    soundOf: SoundOf;
  };

export function createRanker(grounds: Grounds): Ranker {
  const { brief, plan, vocabulary, circle } = grounds;
  const context = { vocabulary, anchors: brief.anchors };
  const alternatives = alternativesOf(brief.criteria).map((own): Alternative => {
    const criteria = [...own, ...impliedLeans(own, plan.genreMood, context)];
    return { criteria, features: featuresOf(criteria, context) };
  });
  const limits = createGate(brief.criteria, context);
  const spent = new Set(grounds.spent);
  const [kinshipOf, nudgeOf] = [kinshipScorer(brief, vocabulary), nudger({ ...grounds, alternatives })];
  const [popularity, wantsDeepCuts] = [popularityAt(plan.discovery.obscurity), wants(brief, "deepCuts")];
  const distance = missOfSeeds(brief, vocabulary);

  function assessAs(alternative: Alternative, find: Find): Candidate {
    const { track, lead } = find;
    const links = [find.kin ?? [], circle.get(track.artistId) ?? []].flat().sort((a, b) => b.closeness - a.closeness);
    const row = alternative.features.map(({ score }) => score(track));
    const scores = {
      fit: fitOf(alternative.features, row),
      kinship: kinshipOf(find, links),
      novelty: noveltyOf(track, popularity),
      standing: standingOf(track, wantsDeepCuts),
      taste: tasteFor(track, brief),
    };
    const misses = alternative.features.flatMap((feature, index): Miss[] =>
      // Where the sources are silent, a model's word for a lead may rank it.
      feature.missCost > 0 && (row[index] ?? Number(lead ?? 0)) < UNSURE && !isAskedFor(track, brief)
        ? [{ ...feature, isUnknown: row[index] === null }]
        : [],
    );
    if (distance && scores.kinship < WEIGHTS.kinship.distant) misses.push(distance);
    // A stranger to the seed is twice as far off as a distant relative.
    const strangeness = scores.kinship < WEIGHTS.kinship.unrelated ? (distance?.missCost ?? 0) : 0;
    const gap = misses.reduce((sum, { missCost }) => sum + missCost, strangeness);
    return { track, lead, kin: links[0], alternative, scores, nudge: nudgeOf(find), misses, gap };
  }

  function assess(find: Find): Candidate {
    const open =
      alternatives.length > 1 ? alternatives.filter(({ features }) => !violationOf(features, find.track)) : [];
    return (open.length > 0 ? open : alternatives)
      .map((alternative) => assessAs(alternative, find))
      .reduce((best, next) => (next.gap < best.gap ? next : best));
  }

  const gate = forSuggestions(limits, brief, (track) => isAmong(spent, track));
  return {
    ...grounds,
    ...context,
    alternatives,
    limits,
    gate,
    assess: memoise(assess),
    soundOf: soundQueries({ ...grounds, gate }),
  };
}

function missOfSeeds(brief: Brief, vocabulary: Vocabulary): Miss | null {
  const criteria = seedsOf(brief).map(({ criterion }) => criterion);
  if (criteria.length === 0) return null;
  const label = `the sound of ${anyOf(criteria.map((criterion) => nameOf(criterion, vocabulary)))}`;
  const missCost = missCostOf(
    "seed",
    criteria.some(({ age }) => age === 0),
  );
  return { criteria, label, missCost, isUnknown: false };
}

/** Leaves out strangers to the seeds, unless their genre was asked for: "like Metallica but jazz" wants jazz. */
export function relatedOf<T extends Candidate>(candidates: T[], brief: Brief): T[] {
  if (seedsOf(brief).length === 0) return candidates;
  const hasGenre = ({ misses }: T): boolean =>
    wants(brief, "genre") && !misses.some(({ criteria }) => criteria[0]?.field === "genre");
  return candidates.filter((candidate) => candidate.scores.kinship >= WEIGHTS.kinship.unrelated || hasGenre(candidate));
}
