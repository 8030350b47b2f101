import { MAX_COUNT } from "@/lib/contracts/query";
import {
  type Entity,
  makeUnderstanding,
  type Preferences,
  type Reference,
  type Span,
  type Understanding,
} from "@/lib/contracts/understanding";
import { LONGEST_VALUE } from "@/lib/contracts/wish";
import { latestAnswer } from "@/lib/memory/memory";
import { phraseKey, sameName } from "@/lib/music/names";
import { clamp } from "@/lib/music/numbers";
import type { Knowledge } from "./knowledge";
import { linkTerm } from "./linking/terms";
import type { ModelReading } from "./model-reading";
import { overlap, type Token, tokenize } from "./tokens";

export type Readings = { reading: ModelReading; local: Understanding };
type ReadEntity = ModelReading["entities"][number];

/** The span of words that the message does not hold. */
const NOWHERE: Span = [0, 0];

/** A model's reading in the contract's shape, with nothing corrected. */
export function fromModel(readings: Readings, knowledge: Knowledge): Understanding {
  const { reading, local } = readings;
  const { text } = knowledge;
  const forever = reading.flags.includes("never-again") && { forever: true as const };
  const tokens = tokenize(text);
  const confidence = clamp(reading.confidence);
  const entities = reading.entities.map((read): Entity => {
    const span = locate(read.text, tokens) ?? locate(read.value, tokens) ?? NOWHERE;
    const typed = span === NOWHERE ? read.text : text.slice(...span);
    // Code dates "recent" by the clock, which a model does not have.
    const dated = local.entities.find((own) => own.years && read.type === "era" && overlap(own.span, span));
    const { value, years } = dated ?? canonical(read, knowledge);
    return {
      type: read.type,
      role: read.role,
      text: typed,
      span,
      confidence,
      value,
      ...(years && { years }),
      ...forever,
    };
  });
  const relations = reading.entities.flatMap(({ type, artist }, index) => {
    const work = entities[index]?.value;
    if (!artist || !work || (type !== "track" && type !== "album")) return [];
    return [{ work, artist: knowledge.gazetteer.artist(artist)?.name ?? artist }];
  });
  return makeUnderstanding({
    intent: reading.intent,
    entities,
    relations,
    references: reading.references
      .flatMap((read) => resolve(read, tokens, readings, knowledge) ?? [])
      .map((own) => ({ ...own, ...forever })),
    preferences: preferencesOf(reading, knowledge),
    flow: reading.flow,
    question: reading.intent === "clarify" && reading.question ? { text: reading.question, choices: [] } : null,
    confidence,
    by: "model",
  });
}

/** Where whole tokens spell the phrase, whatever its case, accents and punctuation. */
function locate(phrase: string, tokens: readonly Token[]): Span | null {
  const wanted = phraseKey(phrase);
  const hasLetters = /[\p{L}\p{N}]/u.test(wanted);
  const keys = tokens.map(({ text }) => (hasLetters && !/[\p{L}\p{N}&]/u.test(text) ? "" : phraseKey(text)));
  for (const [from, first] of tokens.entries()) {
    let spelt = "";
    for (let to = from; keys[from] && to < tokens.length && wanted.startsWith(spelt); to++) {
      spelt += keys[to];
      if (spelt === wanted) return [first.span[0], tokens[to]?.span[1] ?? first.span[1]];
    }
  }
  return null;
}

function canonical(read: ReadEntity, knowledge: Knowledge): Pick<Entity, "value" | "years"> {
  const { gazetteer, vocabulary } = knowledge;
  const { type, text } = read;
  const value = read.value.trim() || text;
  if (type === "artist") return { value: (gazetteer.artist(value) ?? gazetteer.artist(text))?.name ?? value };
  if (type === "track" || type === "album") {
    const known = gazetteer.works(value, read.artist ?? undefined);
    return { value: known.find(({ title }) => read.artist || sameName(title, value))?.title ?? value };
  }
  if (type === "era") return linkTerm({ text: value, value: null, valueOdds: 0 }, type, vocabulary);
  return { value: (vocabulary.find(type, value) ?? vocabulary.find(type, text))?.name ?? value.toLowerCase() };
}

/** Code decides what a phrase points at. The model's position serves only for a phrase that code cannot place. */
function resolve(
  read: ModelReading["references"][number],
  tokens: readonly Token[],
  { local }: Readings,
  { text, memory }: Knowledge,
): Reference | null {
  const span = locate(read.text, tokens);
  if (!span) return null;
  const phrase = text.slice(...span);
  const byCode = local.references.find((reference) => overlap(reference.span, span));
  const guess = read.position === null ? undefined : latestAnswer(memory)[read.position - 1];
  const trackIds = byCode?.trackIds.length ? byCode.trackIds : guess ? [guess.id] : [];
  return { text: phrase, span, trackIds, stance: read.stance, ...(byCode?.person && { person: true }) };
}

function preferencesOf(reading: ModelReading, { vocabulary, gazetteer }: Knowledge): Partial<Preferences> {
  const flags = new Set(reading.flags);
  return {
    novelty: flags.has("obscure") ? "obscure" : flags.has("familiar") ? "familiar" : null,
    newToMe: flags.has("new-to-me"),
    deepCuts: flags.has("deep-cuts"),
    surprise: flags.has("surprise"),
    period: flags.has("early-career") ? "early" : flags.has("late-career") ? "late" : null,
    forever: flags.has("never-again"),
    correction: flags.has("correction"),
    likeness: reading.likeness,
    adjustments: reading.adjustments.flatMap(({ text, axis, direction, value }): Preferences["adjustments"] => {
      if (axis !== "genre" && axis !== "mood") return [{ text, axis, direction, value: null }];
      return value ? [{ text, axis, direction, value: vocabulary.find(axis, value)?.name ?? value }] : [];
    }),
    soundtrack: reading.soundtrack
      ? (gazetteer.soundtrackTitle(reading.soundtrack) ?? reading.soundtrack.slice(0, LONGEST_VALUE))
      : null,
    count: reading.count ? clamp(Math.round(reading.count), 1, MAX_COUNT) : null,
  };
}
