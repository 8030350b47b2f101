import type { Flow } from "@/lib/contracts/action";
import type { Memory } from "@/lib/contracts/memory";
import type { Intent, Understanding } from "@/lib/contracts/understanding";
import { isName } from "@/lib/contracts/wish";
import { isBlank } from "@/lib/query/kinds";
import { likeliest } from "./encoder/decode";
import type { Encoded } from "./encoder/encoder";
import { ACTS, type Act } from "./encoder/labels";
import { asksForOpposite } from "./opposites";
import type { Said } from "./said";

const MOVES: Act[] = ["narrow", "add", "new", "correct"];
const INTENTS: Record<Act, Intent> = {
  narrow: "recommend",
  add: "recommend",
  new: "recommend",
  correct: "recommend",
  opinion: "feedback",
  edit: "edit",
  ask: "identify",
  why: "explain",
  undo: "undo",
  restart: "start-over",
  thanks: "thanks",
  greeting: "greeting",
  help: "help",
  offtopic: "off-topic",
  noise: "clarify",
  foreign: "clarify",
};
/** Losing the topic is worse than keeping it, so a message that names nothing ends it only beyond doubt. */
const SURELY_NEW = 0.9;

export function hasTopic({ query, answers }: Memory): boolean {
  return !isBlank(query) || answers.length > 0;
}

/** The moves count together, since each of them asks for tracks. */
export function actOf({ acts }: Encoded): { act: Act; odds: number } {
  const other = likeliest(
    acts,
    ACTS.filter((act) => !MOVES.includes(act)),
  );
  const odds = MOVES.reduce((sum, act) => sum + acts[act], 0);
  return odds >= acts[other] ? { act: likeliest(acts, MOVES), odds } : { act: other, odds: acts[other] };
}

/** The act says what to answer, but a wish beside small talk or an opinion is still a wish. */
export function intentOf(act: Act, said: Said): Intent {
  const intent = INTENTS[act];
  const { entities, references } = said;
  if (intent === "edit") {
    const isInPlace = references.some(({ stance }) => ["keep", "swap", "remove", "move"].includes(stance));
    return isInPlace || entities.length + references.length === 0 ? intent : "recommend";
  }
  if (!["feedback", "thanks", "greeting", "help", "undo", "start-over"].includes(intent)) return intent;
  if (asksForTracks(said)) return "recommend";
  const isOpinion = entities.length + references.length > 0;
  return isOpinion && (intent === "thanks" || intent === "greeting") ? "feedback" : intent;
}

/** Tells the three moves apart: narrow the request, add another subject to it, or start a new one. */
export function flowOf(encoded: Encoded, said: Said, memory: Memory): Flow {
  if (!hasTopic(memory)) return "new";
  const { entities, references, preferences } = said;
  const { act } = actOf(encoded);
  const wanted = entities.filter(({ role }) => role === "want" || role === "like");
  // The opposite of what is playing is another topic, unless the message says what stays.
  const isOpposite = wanted.length > 0 && encoded.phrases.some(asksForOpposite);
  if (isOpposite) return preferences.adjustments.length > 0 || preferences.likeness ? "narrow" : "new";
  const seeds = references.filter(({ stance }) => stance === "similar" || stance === "same-artist");
  if (seeds.some(({ trackIds }) => trackIds.length === 1)) return "add";
  const hasSource = wanted.some(isName) || preferences.links.length > 0 || preferences.soundtrack !== null;
  const hasSubject = hasSource || wanted.some(({ type }) => type === "genre");
  const standsAlone = hasSource || wanted.length > 0 || preferences.surprise || preferences.newToMe;
  const isBare = !hasWishes(said) && references.length === 0 && encoded.acts.new >= SURELY_NEW;
  if (act === "restart" || (act === "new" && seeds.length === 0 && (standsAlone || isBare))) return "new";
  return hasSource || (hasSubject && act !== "narrow") ? "add" : "narrow";
}

/** Whether a phrase points at nothing and the rest of the message cannot stand without it. */
export function lacksTarget({ entities, references, preferences }: Said, intent: Intent): boolean {
  const dangling = references.some(
    ({ trackIds, plural }) => trackIds.length === 0 && (intent !== "feedback" || !plural),
  );
  // A ban on nobody would pass for one that holds.
  if (references.some(({ stance, trackIds }) => stance === "avoid-artist" && trackIds.length === 0)) return true;
  if (!dangling || preferences.links.length > 0 || entities.some(isName)) return false;
  if (intent !== "recommend") return ["explain", "identify", "feedback", "edit"].includes(intent);
  return !entities.some(({ role }) => role === "want");
}

export function hasWishes({ entities, preferences }: Said): boolean {
  const { novelty, newToMe, deepCuts, surprise, adjustments, period, soundtrack, count, links, limits } = preferences;
  const settings = [novelty, newToMe, deepCuts, surprise, period, soundtrack, count, preferences.kindred];
  return [entities, adjustments, links, limits, preferences.dropped ?? []].flat().length > 0 || settings.some(Boolean);
}

export function asksForTracks(said: Said): boolean {
  const { entities, references, preferences } = said;
  // "A great playlist" asks for no playlist.
  const rest = {
    ...said,
    entities: entities.filter(({ role }) => role !== "avoid"),
    preferences: { ...preferences, count: null },
  };
  return hasWishes(rest) || references.some(({ stance }) => stance === "similar" || stance === "same-artist");
}

/** By how many different kinds of thing the message speaks of. */
export function complexityOf({ entities, references, preferences }: Said): Understanding["complexity"] {
  const kinds = new Set(entities.map((entity) => (isName(entity) ? "name" : entity.type)));
  const others = [
    references.length > 0,
    preferences.novelty !== null || preferences.adjustments.length > 0,
    entities.some(({ role }) => role === "avoid" || role === "blend"),
  ];
  const sides = kinds.size + others.filter(Boolean).length;
  return sides <= 1 ? "simple" : sides === 2 ? "medium" : "complex";
}
