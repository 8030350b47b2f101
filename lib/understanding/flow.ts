import type { Flow } from "@/lib/contracts/action";
import type { Memory } from "@/lib/contracts/memory";
import type { Entity } from "@/lib/contracts/understanding";
import { isName } from "@/lib/contracts/wish";
import { isBlank } from "@/lib/query/kinds";
import type { Cues } from "./cues";
import { hasWishes, type Said } from "./intent";
import type { Line } from "./line";

export function hasTopic({ query, answers }: Memory): boolean {
  return !isBlank(query) || answers.length > 0;
}

/** Tells the three moves apart: narrow the request, add another subject to it, or start a new one. */
export function flowOf(said: Said, line: Line, memory: Memory, cues: Cues): Flow {
  if (!hasTopic(memory)) return "new";
  const { moves, intents, signs } = cues.conversation;
  const seeds = said.references.filter(({ stance }) => stance === "similar" || stance === "same-artist");
  if (seeds.some(({ trackIds }) => trackIds.length === 1)) return "add";
  const wanted = said.entities.filter(({ role }) => role === "want" || role === "like");
  const { soundtrack, surprise, newToMe, links } = said.preferences;
  const wantsAnything = wanted.length + links.length > 0 || soundtrack !== null || surprise || newToMe;
  if (line.has(intents.startOver) || (wantsAnything && line.has(moves.new))) return "new";
  if (seeds.length > 0 || line.has(moves.narrow)) return wanted.some(isName) ? "add" : "narrow";
  const hasSubject =
    wanted.some(isSubject) || said.preferences.links.length > 0 || said.preferences.soundtrack !== null;
  const hasOccasion = wanted.some(({ type }) => type === "activity" || type === "theme");
  const standsAlone = hasOccasion || wanted.some(({ type }) => type === "place");
  // The "more" of "more underground" adds nothing.
  const isAlongside = line
    .find(moves.alongside)
    .some(({ words }) => !said.preferences.adjustments.some(({ text }) => text.toLowerCase().startsWith(`${words} `)));
  if (standsAlone && !hasSubject && line.has(signs.wholeRequest) && !isAlongside) return "new";
  if (isAlongside || line.has(moves.add) || said.preferences.correction) return hasSubject ? "add" : "narrow";
  if (hasSubject) return sidesOf(said) > 1 ? "new" : "add";
  if (hasOccasion) return "new";
  // "Sad songs" and "music for staring out of a window" are whole requests; "from the 90s" is not.
  const isUnread = !hasWishes(said) && said.references.length === 0 && !said.preferences.kindred;
  const describesAfresh = wanted.length > 0 ? wanted.some(({ type }) => type === "mood") : isUnread;
  return describesAfresh && line.has(signs.wholeRequest) ? "new" : "narrow";
}

/** How many different kinds of thing the message speaks of. */
export function sidesOf({ entities, references, preferences }: Said): number {
  const kinds = new Set(entities.map((entity) => (isName(entity) ? "name" : entity.type)));
  const settings = [references.length > 0, preferences.novelty !== null || preferences.adjustments.length > 0];
  return kinds.size + settings.filter(Boolean).length;
}

function isSubject(entity: Entity): boolean {
  return isName(entity) || entity.type === "genre";
}
