import type { Memory } from "@/lib/contracts/memory";
import { type Entity, makeUnderstanding, type Understanding } from "@/lib/contracts/understanding";
import { mean } from "@/lib/music/numbers";
import { complexityOf, findFacets } from "./facets";
import { flowOf, hasTopic } from "./flow";
import { intentOf } from "./intent";
import type { Knowledge } from "./knowledge";
import { inTextOrder } from "./mention";
import { findOpposites } from "./opposites";
import { withQuestion } from "./questions";
import { toReferences } from "./references/stances";
import { applyCredits, findCredits } from "./relations";
import { withoutRepeats } from "./repeats";
import { castRoles, findScepticism, withColouring } from "./roles";
import { survey } from "./survey";

/** How sure the rules are of a message without entities: one made of cues, and one in which they know no word. */
const CONFIDENCE = { cued: 0.9, unread: 0.4 };

export function readByRules(text: string, memory: Memory, knowledge: Knowledge): Understanding {
  const { cues, gazetteer, vocabulary } = knowledge;
  const found = survey(text, memory, knowledge);
  const { line, named, preferences } = found;

  const cast = castRoles(found.mentions, { text, line, cues, midTopic: hasTopic(memory) });
  const { entities, relations } = applyCredits(cast.entities, findCredits(cast.entities, line, knowledge), gazetteer);
  const { moods, opposed } = findOpposites(found, cast, memory, knowledge);
  const scepticism = findScepticism(entities, line, cues);
  const wishes = inTextOrder([...entities.filter((entity) => !scepticism.has(entity)), ...moods]);
  const pointers = found.pointers.filter((pointer) => !opposed.includes(pointer));
  const said = {
    entities: withColouring(withoutRepeats(wishes, vocabulary), line, cues),
    references: toReferences({ ...found, pointers }, memory, cues),
    preferences: {
      ...preferences,
      // A sceptic is won over by what is easy to like.
      novelty: preferences.novelty ?? (scepticism.size > 0 ? "familiar" : null),
      adjustments: [...preferences.adjustments, ...cast.adjustments],
    },
  };
  const turnsAway = moods.length > 0 && cast.adjustments.length === 0 && !named.has(cues.conversation.moves.narrow);
  const intent = intentOf(said, named, cues);
  const isUnread = intent === "recommend" && !line.has(/[@#]\w/) && !named.has(cues.conversation.moves.narrow);
  const understanding = makeUnderstanding({
    ...said,
    ...(intent === "off-topic" ? { entities: [] } : { relations }),
    intent,
    flow: turnsAway ? "new" : flowOf(said, named, memory, cues),
    complexity: complexityOf(said),
    facets: findFacets(text, line, cues),
    confidence: confidenceOf(said.entities) ?? (isUnread ? CONFIDENCE.unread : CONFIDENCE.cued),
  });
  return withQuestion(understanding, memory, gazetteer);
}

function confidenceOf(entities: readonly Entity[]): number | null {
  return mean(entities.map(({ confidence }) => confidence));
}
