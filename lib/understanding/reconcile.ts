import { DEFAULT_COUNT } from "@/lib/contracts/query";
import type { Entity, Preferences, Understanding } from "@/lib/contracts/understanding";
import { isName } from "@/lib/contracts/wish";
import { phraseKey, sameName } from "@/lib/music/names";
import { fromModel, type Readings } from "./from-model";
import { complexityOf, hasTopic } from "./intent";
import type { Knowledge } from "./knowledge";
import { withQuestion } from "./questions";
import { keepDiscussed } from "./references/discussed";
import { withoutRepeats } from "./repeats";
import { asWish } from "./roles";
import { inTextOrder, overlap } from "./tokens";

export type Reconciled = { understanding: Understanding; asRead: Understanding };
type Relation = Understanding["relations"][number];

const LOW_CONFIDENCE = 0.5;
/** The local reader overrules a model only about entities that it is this sure of. */
const SURE = 0.8;
const HARD_WISHES = new Set(["voice:instrumental", "voice:vocal", "quality:clean"]);

/** Keeps what the model read in the message, drops what it made up and restores the plain limits that it missed. */
export function reconcile(readings: Readings, knowledge: Knowledge): Reconciled {
  const { local } = readings;
  const { text, memory } = knowledge;
  const asRead = fromModel(readings, knowledge);
  if (asRead.confidence < LOW_CONFIDENCE) return { understanding: local, asRead };

  const read = keepDiscussed(asRead, local, memory);
  const entities = withoutRepeats(correctedEntities(read, local), knowledge.vocabulary);
  const missed = local.references.filter(
    ({ span, trackIds }) =>
      trackIds.length > 0 && ![...read.references, ...entities].some((part) => overlap(part.span, span)),
  );
  const said = {
    entities,
    relations: correctedRelations(asRead.relations, local.relations, entities),
    references: inTextOrder([...read.references, ...missed]),
    preferences: correctedPreferences(text, asRead.preferences, local.preferences, entities),
  };
  const understanding: Understanding = {
    ...asRead,
    ...said,
    intent: asRead.intent === "clarify" && !asRead.question ? "recommend" : asRead.intent,
    flow: hasTopic(memory) ? asRead.flow : "new",
    complexity: complexityOf(said),
    facets: local.facets,
    fact: local.fact,
  };
  return { understanding: withQuestion(understanding, memory, knowledge.gazetteer), asRead };
}

function correctedEntities(asRead: Understanding, local: Understanding): Entity[] {
  const grounded = asRead.entities
    .filter(({ span, type, years }) => span[1] > span[0] && (type !== "era" || years))
    .filter(({ span }) => !asRead.references.some((reference) => overlap(reference.span, span)))
    .filter(
      ({ span }) => !local.preferences.limits.some((limit) => limit.field !== "unchecked" && overlap(limit.span, span)),
    )
    .map(asWish);
  const taken = [...grounded.filter(isName), ...asRead.references];
  // Words inside a name that the model found limit nothing: "No Surprises", "1979".
  const limits = local.entities.filter(
    (entity) =>
      isPlainLimit(entity) &&
      !taken.some(
        (other) => overlap(other.span, entity.span) && !(isName(entity) && other.span.join() === entity.span.join()),
      ),
  );
  // A small model may read nothing at all in "gospel songs". Names are left out, since it may have seen through one.
  const isSilent = asRead.intent === "recommend" && grounded.length === 0;
  const terms = isSilent ? local.entities.filter((entity) => isSureTerm(entity, [...taken, ...limits])) : [];
  const kept = grounded.filter((entity) => !limits.some((limit) => overlap(limit.span, entity.span)));
  const restored = limits.map((limit) => ({ ...limit, ...grounded.find((read) => agrees(read, limit)) }));
  return inTextOrder([...kept, ...restored, ...terms]);
}

/** The local reading adds a credit that the model lost, but not one that it gave to somebody else. */
function correctedRelations(read: Relation[], local: Relation[], entities: readonly Entity[]): Relation[] {
  const isStated = (value: string): boolean => entities.some((entity) => sameName(entity.value, value));
  const isSame = (a: Relation, b: Relation): boolean => a.work === b.work && sameName(a.artist, b.artist);
  const isDisputed = ({ work }: Relation): boolean =>
    read.some((own) => own.work === work && !local.some((other) => isSame(own, other)));
  return [...read, ...local.filter((relation) => isStated(relation.artist) && !isDisputed(relation))].filter(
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

function correctedPreferences(text: string, read: Preferences, local: Preferences, entities: Entity[]): Preferences {
  const adjustments = read.adjustments.filter((adjustment) => phraseKey(text).includes(phraseKey(adjustment.text)));
  return {
    ...read,
    adjustments: adjustments.map(
      (own) =>
        local.adjustments.find(
          ({ axis, direction, lineage }) => lineage && axis === own.axis && direction === own.direction,
        ) ?? own,
    ),
    novelty: read.novelty ?? local.novelty,
    // A model tends to fill in the usual three.
    count: local.count ?? (read.count === DEFAULT_COUNT ? null : read.count),
    forever: read.forever || local.forever,
    kindred: local.kindred,
    dropped: local.dropped,
    links: local.links,
    limits: local.limits.filter(({ span }) => !entities.some((entity) => overlap(entity.span, span))),
  };
}
