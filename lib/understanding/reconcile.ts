import { DEFAULT_COUNT } from "@/lib/contracts/query";
import type { Entity, Preferences, Understanding } from "@/lib/contracts/understanding";
import { isName } from "@/lib/contracts/wish";
import { phraseKey, sameName } from "@/lib/music/names";
import { complexityOf } from "./facets";
import { hasTopic } from "./flow";
import { fromModel, type Readings } from "./from-model";
import type { Knowledge } from "./knowledge";
import { inTextOrder } from "./mention";
import { withQuestion } from "./questions";
import { keepDiscussed } from "./references/discussed";
import { withoutRepeats } from "./repeats";
import { asWish } from "./roles";
import { overlap } from "./tokens";

export type Reconciled = { understanding: Understanding; asRead: Understanding };
type Relation = Understanding["relations"][number];

const LOW_CONFIDENCE = 0.5;
/** The rules overrule a model only about entities that they are this sure of. */
const SURE = 0.8;
const HARD_WISHES = new Set(["voice:instrumental", "voice:vocal", "quality:clean"]);

/** Keeps what the model read in the message, drops what it made up and restores the plain limits that it missed. */
export function reconcile(readings: Readings, knowledge: Knowledge): Reconciled {
  const { text, memory, byRules } = readings;
  const asRead = fromModel(readings, knowledge);
  if (asRead.confidence < LOW_CONFIDENCE) return { understanding: byRules, asRead };

  const read = keepDiscussed(asRead, byRules, memory);
  const entities = withoutRepeats(correctedEntities(read, byRules), knowledge.vocabulary);
  const missed = byRules.references.filter(
    ({ span, trackIds }) =>
      trackIds.length > 0 && ![...read.references, ...entities].some((part) => overlap(part.span, span)),
  );
  const said = {
    entities,
    references: inTextOrder([...read.references, ...missed]),
    preferences: correctedPreferences(text, asRead.preferences, byRules.preferences, entities),
  };
  const understanding: Understanding = {
    ...asRead,
    ...said,
    intent: asRead.intent === "clarify" && !asRead.question ? "recommend" : asRead.intent,
    relations: correctedRelations(asRead.relations, byRules.relations, entities),
    flow: hasTopic(memory) ? asRead.flow : "new",
    complexity: complexityOf(said),
    facets: byRules.facets,
  };
  return { understanding: withQuestion(understanding, memory, knowledge.gazetteer), asRead };
}

function correctedEntities(asRead: Understanding, byRules: Understanding): Entity[] {
  const grounded = asRead.entities
    .filter(({ span, type, years }) => span[1] > span[0] && (type !== "era" || years))
    .filter(({ span }) => !asRead.references.some((reference) => overlap(reference.span, span)))
    .filter(
      ({ span }) =>
        !byRules.preferences.limits.some((limit) => limit.field !== "unchecked" && overlap(limit.span, span)),
    )
    .map(asWish);
  const taken = [...grounded.filter(isName), ...asRead.references];
  // Words inside a name that the model found limit nothing: "No Surprises", "1979".
  const limits = byRules.entities.filter(
    (entity) =>
      isPlainLimit(entity) &&
      !taken.some(
        (other) => overlap(other.span, entity.span) && !(isName(entity) && other.span.join() === entity.span.join()),
      ),
  );
  // A small model may read nothing at all in "gospel songs". Names are left out, since it may have seen through one.
  const isSilent = asRead.intent === "recommend" && grounded.length === 0;
  const terms = isSilent ? byRules.entities.filter((entity) => isSureTerm(entity, [...taken, ...limits])) : [];
  const kept = grounded.filter((entity) => !limits.some((limit) => overlap(limit.span, entity.span)));
  const restored = limits.map((limit) => grounded.find((read) => agrees(read, limit)) ?? limit);
  return inTextOrder([...kept, ...restored, ...terms]);
}

/** The rules add a credit that the model lost, but not one that it gave to somebody else. */
function correctedRelations(read: Relation[], byRules: Relation[], entities: readonly Entity[]): Relation[] {
  const isStated = (value: string): boolean => entities.some((entity) => sameName(entity.value, value));
  const isSame = (a: Relation, b: Relation): boolean => a.work === b.work && sameName(a.artist, b.artist);
  const isDisputed = ({ work }: Relation): boolean =>
    read.some((own) => own.work === work && !byRules.some((other) => isSame(own, other)));
  return [...read, ...byRules.filter((relation) => isStated(relation.artist) && !isDisputed(relation))].filter(
    (relation, index, all) => isStated(relation.work) && index === all.findIndex((other) => isSame(other, relation)),
  );
}

function agrees(read: Entity, limit: Entity): boolean {
  return (
    read.role === limit.role &&
    read.type === limit.type &&
    overlap(read.span, limit.span) &&
    (isName(read) || read.value === limit.value)
  );
}

function isSureTerm(entity: Entity, taken: readonly Pick<Entity, "span">[]): boolean {
  return !isName(entity) && entity.confidence >= SURE && !taken.some(({ span }) => overlap(span, entity.span));
}

function isPlainLimit(entity: Entity): boolean {
  if (entity.confidence < SURE) return false;
  if (entity.type === "era") return /\d|ties\b/.test(entity.text);
  return entity.role === "avoid" || HARD_WISHES.has(`${entity.type}:${entity.value}`);
}

function correctedPreferences(text: string, read: Preferences, byRules: Preferences, entities: Entity[]): Preferences {
  const adjustments = read.adjustments.filter((adjustment) => phraseKey(text).includes(phraseKey(adjustment.text)));
  return {
    ...read,
    adjustments,
    novelty: read.novelty ?? byRules.novelty,
    // A model tends to fill in the usual three.
    count: byRules.count ?? (read.count === DEFAULT_COUNT ? null : read.count),
    forever: read.forever || byRules.forever,
    kindred: byRules.kindred,
    links: byRules.links,
    limits: byRules.limits.filter(({ span }) => !entities.some((entity) => overlap(entity.span, span))),
  };
}
