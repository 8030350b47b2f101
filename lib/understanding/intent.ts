import type { Intent, Understanding } from "@/lib/contracts/understanding";
import { isName } from "@/lib/contracts/wish";
import type { Cues } from "./cues";
import type { Line } from "./line";
import { isWord } from "./tokens";

export type Said = Pick<Understanding, "entities" | "references" | "preferences">;

/** `line` has names masked and all else as typed. */
export function intentOf(said: Said, line: Line, cues: Cues): Intent {
  const { intents, signs } = cues.conversation;
  const wishes = hasWishes(said);
  if (!wishes && line.has(intents.undo)) return "undo";
  if (!wishes && line.has(intents.startOver)) return "start-over";
  if (line.has(intents.explain)) return "explain";
  if (line.has(intents.identify)) return "identify";
  if (said.entities.length > 0 && line.has(intents.allow)) return "allow";
  if (isFeedback(said, line, cues) || line.has(signs.displeased)) return "feedback";
  if (line.has(intents.offTopic) && !line.has(signs.music)) return "off-topic";
  if (wishes || said.references.length > 0 || said.preferences.kindred) return "recommend";
  if (line.has(intents.help)) return "help";
  if (line.has(signs.request)) return "recommend";
  if (line.has(intents.thanks)) return "thanks";
  const content = line.units.filter((unit) => isWord(unit) && !isSmallTalk(unit.key, cues));
  if (line.has(intents.greeting) && content.length <= 1) return "greeting";
  if (!line.units.some(isWord)) return "help";
  return line.has(signs.question) && !line.has(signs.music) ? "off-topic" : "recommend";
}

export function isSmallTalk(key: string, cues: Cues): boolean {
  return cues.words.grammar.has(key) || cues.words.chat.has(key);
}

/** Whether a phrase points at nothing and the rest of the message cannot stand without it. */
export function lacksTarget({ entities, references, preferences }: Said, intent: Intent): boolean {
  const dangling = references.some(({ trackIds }) => trackIds.length === 0);
  if (!dangling || preferences.links.length > 0 || entities.some(isName)) return false;
  if (intent !== "recommend") return intent === "explain" || intent === "identify" || intent === "feedback";
  return !entities.some(({ role }) => role === "want");
}

export function hasWishes({ entities, preferences }: Said): boolean {
  const { novelty, newToMe, deepCuts, surprise, adjustments, period, soundtrack, count, links, limits } = preferences;
  const settings = [novelty, newToMe, deepCuts, surprise, period, soundtrack, count];
  return entities.length + adjustments.length + links.length + limits.length > 0 || settings.some(Boolean);
}

function isFeedback(said: Said, line: Line, cues: Cues): boolean {
  const { entities, references, preferences } = said;
  const asksForMore =
    hasWishes({ ...said, entities: entities.filter(({ role }) => role !== "avoid") }) ||
    references.some(({ stance }) => stance === "similar" || stance === "same-artist");
  if (asksForMore) return false;
  if (preferences.forever) return entities.length + references.length > 0;
  if (line.has(cues.conversation.signs.request)) return false;
  return references.length > 0 || (entities.length > 0 && line.has(cues.conversation.signs.opinion));
}
