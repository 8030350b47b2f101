import type { Brief } from "@/lib/contracts/brief";
import type { ExplanationStyle, Plan, Scores } from "@/lib/contracts/plan";
import type { Criterion } from "@/lib/contracts/query";
import type { Understanding } from "@/lib/contracts/understanding";
import { clamp, mean } from "@/lib/music/numbers";
import { LITTLE_KNOWN, OBSCURITY, obscurityAt } from "@/lib/music/popularity";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { describeRequest } from "@/lib/query/describe";
import { isBan, isName, onlyFrom, seedsOf, wanted, wantedLevel, wantedTerms, wants } from "@/lib/query/kinds";
import WEIGHTS from "@/lib/ranking/weights.json";
import type { Strategy } from "./model-plan";

type Draft = Omit<Plan, "steps">;

const USUAL_OBSCURITY = 0.37;
/** Unasked, picks are about as well known as the seed, within these bounds. */
const SEEDED_POPULARITY = { least: 0.66, most: 0.9, above: 0.08 };
const BELOW_SEED = 0.15;
const SEARCH_MS = 2400;
const MOST = { leads: 8, genres: 4, moods: 3 };

export function planByRules(brief: Brief, understanding: Understanding, vocabulary: Vocabulary): Draft {
  const isByName = onlyFrom(brief).length > 0;
  const closeness = closenessOf(brief);
  const isNarrow = brief.anchors.length > 0 || wants(brief, "genre");
  const isOneWork = wants(brief, "soundtrack") || wanted(brief, "album", "is").length > 0;
  // Someone who names only a year or a decade expects the songs that it is remembered for.
  const isOnlyEra = wants(brief, "era") && brief.criteria.every((own) => isBan(own) || own.field === "era");
  const hasNamedArtist = wanted(brief, "artist", "is").length > 0;
  return {
    analysis: {
      goal: `Find ${describeRequest({ ...brief, vocabulary })}.`,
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
      perArtist: isByName || isOneWork ? brief.count : hasNamedArtist || brief.count > 10 ? 2 : 1,
      genres: isNarrow ? 1 : wants(brief, "surprise") ? brief.count : 3,
      decades: isNarrow && !isByName ? 1 : 2,
    },
    explanation: styleOf(brief, understanding, vocabulary),
    limits: {
      candidates: Math.max(20, brief.count * 2 + 6),
      searchMs: SEARCH_MS,
      whenFew: isOneWork || (isByName && wanted(brief, "theme", "is").length > 0) ? "stop" : "widen",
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

function closenessOf(brief: Brief): "exact" | "loose" | undefined {
  return (["exact", "loose"] as const).find((closeness) => wanted(brief, "likeness").includes(closeness));
}

function asksMoreThanNames({ criteria }: Brief): boolean {
  const isAboutSound = (own: Criterion): boolean =>
    !isName(own) && !["obscurity", "newToMe", "likeness", "unchecked"].includes(own.field);
  return criteria.some((own) => isAboutSound(own) && (!isBan(own) || own.field === "voice"));
}

function obscurityOf(brief: Brief, otherwise: number): number {
  const seedPopularity = mean(seedsOf(brief).map(({ artist }) => artist.popularity));
  const asked = wantedLevel(brief, "obscurity") ?? (wants(brief, "newToMe") || wants(brief, "surprise") ? 0.6 : null);
  if (seedPopularity === null) return asked ?? otherwise;
  if (asked === null)
    return obscurityAt(
      clamp(seedPopularity + SEEDED_POPULARITY.above, SEEDED_POPULARITY.least, SEEDED_POPULARITY.most),
    );
  return asked > 0.5 ? clamp(Math.max(asked, obscurityAt(Math.max(LITTLE_KNOWN, seedPopularity) - BELOW_SEED))) : asked;
}

function weightsOf(brief: Brief): Scores {
  const { described, seeded, seededAndDescribed, byName } = WEIGHTS.scores;
  if (onlyFrom(brief).length > 0) return byName;
  const seeds = seedsOf(brief);
  const isDescribed = asksMoreThanNames(brief) || seeds.some(({ tracks }) => tracks.length > 0);
  const base = seeds.length === 0 ? described : isDescribed ? seededAndDescribed : seeded;
  const closeness = closenessOf(brief);
  return normalise({
    ...base,
    kinship: base.kinship * (closeness ? WEIGHTS.closeness[closeness] : 1),
    novelty: wants(brief, "obscurity") || wants(brief, "newToMe") ? WEIGHTS.askedNovelty : base.novelty,
  });
}

function styleOf(brief: Brief, { complexity }: Understanding, vocabulary: Vocabulary): ExplanationStyle {
  if (wants(brief, "instrument") || wants(brief, "quality")) return "technical";
  if (complexity === "complex" && brief.count <= 5) return "detailed";
  const occasions = wantedTerms(brief, "activity").flatMap((name) => vocabulary.find("activity", name) ?? []);
  const isSocial = occasions.some(({ family, valence = 0 }) => family === "social" && valence > 0.5);
  return isSocial && brief.count <= 3 ? "casual" : "concise";
}

function normalise({ fit, kinship, novelty, standing, taste }: Scores): Scores {
  const total = fit + kinship + novelty + standing + taste;
  return {
    fit: fit / total,
    kinship: kinship / total,
    novelty: novelty / total,
    standing: standing / total,
    taste: taste / total,
  };
}
