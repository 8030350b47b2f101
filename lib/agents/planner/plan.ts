import type { Brief } from "@/lib/contracts/brief";
import type { Criteria, ExplanationStyle, Plan } from "@/lib/contracts/plan";
import type { Understanding } from "@/lib/contracts/understanding";
import { OBSCURITY } from "@/lib/memory/adjustments";
import { seedsOf, wished } from "@/lib/memory/brief";
import { clamp, mean } from "@/lib/music/numbers";
import { LITTLE_KNOWN } from "@/lib/music/popularity";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { obscurityAt, termsOf } from "../evidence/target";
import { describeRequest } from "../request-phrase";
import type { Strategy } from "./model-plan";

type Draft = Omit<Plan, "steps">;

const WEIGHTS = {
  described: { fit: 0.68, kinship: 0, novelty: 0.12, standing: 0.13, taste: 0.07 },
  seeded: { fit: 0.12, kinship: 0.58, novelty: 0.21, standing: 0.03, taste: 0.06 },
  seededAndDescribed: { fit: 0.46, kinship: 0.35, novelty: 0.06, standing: 0.08, taste: 0.05 },
  byName: { fit: 0.6, kinship: 0, novelty: 0, standing: 0.36, taste: 0.04 },
} satisfies Record<string, Criteria>;
/** Novelty's weight when it was asked for. It stays below kinship's: obscure is no good unless it is close. */
const ASKED_NOVELTY = 0.25;
const USUAL_OBSCURITY = 0.37;
/** Unasked, picks are about as well known as the seed, within these bounds. */
const SEEDED_POPULARITY = { least: 0.66, most: 0.9, above: 0.08 };
const BELOW_SEED = 0.15;
const SEARCH_MS = 2400;
const MOST = { leads: 8, genres: 4, moods: 3 };

export function planByRules(brief: Brief, understanding: Understanding, vocabulary: Vocabulary): Draft {
  const { onlyArtists } = brief.constraints;
  const { closeness } = brief.dials.likeness ?? {};
  const isNarrow = brief.anchors.length > 0 || wished(brief, "genre").length > 0;
  const isOneWork =
    brief.dials.soundtrack !== null || brief.anchors.some(({ wish }) => wish.type === "album" && wish.role === "want");
  // Someone who names only a year or a decade expects the songs that it is remembered for.
  const isOnlyEra = brief.wishes.length > 0 && brief.wishes.every(({ type }) => type === "era");
  const hasNamedArtist = brief.anchors.some(({ wish }) => wish.type === "artist" && wish.role === "want");
  return {
    analysis: {
      goal: `Find ${describeRequest({ brief, count: brief.count, vocabulary })}.`,
      complexity: understanding.complexity,
    },
    genreMood: { genres: [], moods: [], energy: null },
    discovery: {
      obscurity: obscurityOf(brief, isOnlyEra ? OBSCURITY.familiar : USUAL_OBSCURITY),
      scope: closeness === "exact" ? "narrow" : closeness === "loose" || asksMoreThanNames(brief) ? "broad" : "medium",
      leads: [],
    },
    weights: weightsOf(brief),
    diversity: {
      perArtist: onlyArtists.length > 0 || isOneWork ? brief.count : hasNamedArtist || brief.count > 10 ? 2 : 1,
      genres: isNarrow ? 1 : brief.dials.surprise ? brief.count : 3,
      decades: isNarrow && onlyArtists.length === 0 ? 1 : 2,
    },
    explanation: styleOf(brief, understanding, vocabulary),
    limits: {
      candidates: Math.max(20, brief.count * 2 + 6),
      searchMs: SEARCH_MS,
      whenFew: isOneWork || (onlyArtists.length > 0 && wished(brief, "theme", "want").length > 0) ? "stop" : "widen",
    },
    by: "rules",
  };
}

/** Lays a model's strategy over the rules' plan, within bounds. What the listener set outright stays. */
export function withStrategy(plan: Draft, strategy: Strategy, brief: Brief, vocabulary: Vocabulary): Draft {
  const known = (kind: "genre" | "mood", phrases: string[]): string[] =>
    phrases.flatMap((phrase) => vocabulary.find(kind, phrase)?.name ?? []);
  const variety = (wanted: number): number => Math.round(clamp(wanted, 1, brief.count));
  const blend = (criterion: keyof Strategy["weights"]): number =>
    plan.weights[criterion] === 0 ? 0 : (plan.weights[criterion] + clamp(strategy.weights[criterion])) / 2;
  return {
    analysis: { ...plan.analysis, goal: strategy.goal.trim().slice(0, 200) || plan.analysis.goal },
    genreMood: {
      genres: known("genre", strategy.genres).slice(0, MOST.genres),
      moods: known("mood", strategy.moods).slice(0, MOST.moods),
      energy: strategy.energy === null ? null : clamp(strategy.energy),
    },
    discovery: {
      obscurity: obscurityOf(brief, clamp(strategy.obscurity)),
      scope: strategy.scope,
      leads: strategy.leads
        .filter(({ artist }) => artist.trim())
        .map(({ artist, title }) => ({ artist, title: title || null }))
        .slice(0, MOST.leads),
    },
    weights: normalise({
      ...plan.weights,
      fit: blend("fit"),
      kinship: blend("kinship"),
      novelty: blend("novelty"),
      standing: blend("standing"),
    }),
    diversity: {
      ...plan.diversity,
      genres: variety(strategy.variety.genres),
      decades: variety(strategy.variety.decades),
    },
    explanation: strategy.explanation,
    limits: { ...plan.limits, whenFew: strategy.strict ? "stop" : plan.limits.whenFew },
    by: "model",
  };
}

function asksMoreThanNames({ wishes, anchors, constraints }: Brief): boolean {
  return wishes.length > anchors.length || constraints.vocals !== null;
}

function obscurityOf(brief: Brief, otherwise: number): number {
  const seedPopularity = mean(seedsOf(brief).map(({ artist }) => artist.popularity));
  const asked = brief.dials.obscurity ?? (brief.dials.newToMe || brief.dials.surprise ? 0.6 : null);
  if (seedPopularity === null) return asked ?? otherwise;
  if (asked === null)
    return obscurityAt(
      clamp(seedPopularity + SEEDED_POPULARITY.above, SEEDED_POPULARITY.least, SEEDED_POPULARITY.most),
    );
  return asked > 0.5 ? clamp(Math.max(asked, obscurityAt(Math.max(LITTLE_KNOWN, seedPopularity) - BELOW_SEED))) : asked;
}

function weightsOf(brief: Brief): Criteria {
  if (brief.constraints.onlyArtists.length > 0) return WEIGHTS.byName;
  const { energy, valence, obscurity, newToMe, likeness } = brief.dials;
  const seeds = seedsOf(brief);
  const isDescribed =
    asksMoreThanNames(brief) || energy !== null || valence !== null || seeds.some(({ tracks }) => tracks.length > 0);
  const base = seeds.length === 0 ? WEIGHTS.described : isDescribed ? WEIGHTS.seededAndDescribed : WEIGHTS.seeded;
  const closeness = { exact: 1.4, close: 1, loose: 0.6 }[likeness?.closeness ?? "close"];
  return normalise({
    ...base,
    kinship: base.kinship * closeness,
    novelty: obscurity !== null || newToMe ? ASKED_NOVELTY : base.novelty,
  });
}

function styleOf(brief: Brief, { complexity }: Understanding, vocabulary: Vocabulary): ExplanationStyle {
  if (wished(brief, "instrument").length + wished(brief, "quality").length > 0) return "technical";
  if (complexity === "complex" && brief.count <= 5) return "detailed";
  return termsOf(brief, vocabulary, "activity").some(
    ({ family, valence = 0 }) => family === "social" && valence > 0.5,
  ) && brief.count <= 3
    ? "casual"
    : "concise";
}

function normalise({ fit, kinship, novelty, standing, taste }: Criteria): Criteria {
  const total = fit + kinship + novelty + standing + taste;
  return {
    fit: fit / total,
    kinship: kinship / total,
    novelty: novelty / total,
    standing: standing / total,
    taste: taste / total,
  };
}
