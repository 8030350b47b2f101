import type { Memory } from "@/lib/contracts/memory";
import { makeUnderstanding, type Reference, type Understanding } from "@/lib/contracts/understanding";
import { isName } from "@/lib/contracts/wish";
import { mean } from "@/lib/music/numbers";
import type { Cues } from "./cues";
import { complexityOf, findFacets } from "./facets";
import { flowOf, hasTopic } from "./flow";
import { intentOf } from "./intent";
import type { Knowledge } from "./knowledge";
import { Line } from "./line";
import { inTextOrder, type Mention, maskOf } from "./mention";
import { findNames } from "./names/find-names";
import { findSoundtrack } from "./names/soundtracks";
import { readPreferences } from "./preferences";
import { withQuestion } from "./questions";
import { findDescribed } from "./references/described";
import { findPointers, inFocus, type Pointer } from "./references/pointers";
import { toReferences } from "./references/stances";
import { applyCredits, findCredits } from "./relations";
import { castRoles } from "./roles";
import { findTerms } from "./terms/find-terms";
import { findOccasions } from "./terms/occasions";
import { withoutRepeats } from "./terms/repeats";
import { tokenize } from "./tokens";

/** How sure the rules are of a request in which they know no word. */
const UNREAD_CONFIDENCE = 0.4;

/** Each step masks what it has read, so "No Doubt" negates nothing and "the 70s one" asks for no decade. */
export function readByRules(text: string, memory: Memory, knowledge: Knowledge): Understanding {
  const { cues, gazetteer, lexicon } = knowledge;
  const tokens = tokenize(text);
  const soundtrack = findSoundtrack(text, new Line(tokens), knowledge);
  const unnamed = new Line(tokens).masked(soundtrack ? [{ key: "#read", span: soundtrack.span }] : []);
  const names = findNames(text, tokens, memory, knowledge).filter(({ span }) => !soundtrack?.covers(span));
  const named = unnamed.masked(names.map(maskOf));

  const midTopic = hasTopic(memory);
  const pointers = findPointers(named, memory, cues);
  const { preferences, rest } = readPreferences(text, named.masked(pointers.map(asMask)), cues, midTopic);
  const found = withOccasions(text, rest, [...names, ...findTerms(rest, lexicon, cues, knowledge.thisYear())], cues);
  const described = findDescribed(rest.masked(found.map(maskOf)), found, { ...knowledge, memory });
  const line = rest.masked([...found.map(maskOf), ...described.map(asMask)]);
  const mentions = stillStanding(found, line);

  const cast = castRoles(mentions, { text, line, cues, midTopic });
  const credited = applyCredits(cast.entities, findCredits(cast.entities, line, cues), gazetteer);
  const entities = withoutRepeats(credited.entities, knowledge.vocabulary);
  const isQuestion = named.has(cues.conversation.intents.explain) || named.has(cues.conversation.intents.identify);
  const firstName = preferences.links.length > 0 ? -1 : (entities.find(isName)?.span[0] ?? text.length);
  const references = toReferences(inTextOrder([...pointers, ...described]), {
    text,
    line,
    cues,
    firstName,
    isQuestion,
  });
  const said = {
    entities,
    references:
      isQuestion && references.length === 0 && firstName === text.length ? [impliedTarget(text, memory)] : references,
    preferences: {
      ...preferences,
      adjustments: [...preferences.adjustments, ...cast.adjustments],
      soundtrack: soundtrack?.title ?? null,
    },
  };
  const intent = intentOf(said, named, cues);
  const complexity = complexityOf(said);
  const isUnread = intent === "recommend" && !line.has(/[@#]\w/) && !named.has(cues.conversation.moves.narrow);
  const understanding = makeUnderstanding({
    ...said,
    intent,
    entities: intent === "off-topic" ? [] : entities,
    relations: credited.relations,
    flow: flowOf(said, named, memory, cues),
    complexity,
    facets: findFacets(text, line, cues),
    confidence: mean(entities.map(({ confidence }) => confidence)) ?? (isUnread ? UNREAD_CONFIDENCE : 0.9),
  });
  return withQuestion(understanding, memory, gazetteer);
}

/** A request with no known word is left whole, to be matched by its meaning. */
function withOccasions(text: string, line: Line, mentions: readonly Mention[], cues: Cues): Mention[] {
  const lacksOccasion = mentions.length > 0 && !mentions.some(({ type }) => type === "activity");
  const occasions = lacksOccasion ? findOccasions(text, line.masked(mentions.map(maskOf)), cues) : [];
  return inTextOrder([...mentions, ...occasions]);
}

function asMask({ span }: Pointer): ReturnType<typeof maskOf> {
  return maskOf({ type: "reference", span });
}

/** The mentions that no reference has swallowed. */
function stillStanding(mentions: readonly Mention[], line: Line): Mention[] {
  const standing = new Set(line.units.map(({ key, span }) => `${key}${span[0]}`));
  return mentions.filter((mention) => standing.has(`${maskOf(mention).key}${mention.span[0]}`));
}

/** A bare "why?" asks about the track in focus. */
function impliedTarget(text: string, memory: Memory): Reference {
  const track = inFocus(memory);
  return { text, span: [0, text.length], trackIds: track ? [track.id] : [], stance: "ask" };
}
