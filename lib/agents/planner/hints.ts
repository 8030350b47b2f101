import type { Add, Edit, Query } from "@/lib/contracts/query";
import type { Entity } from "@/lib/contracts/understanding";
import { isName } from "@/lib/contracts/wish";
import type { Term, TermKind } from "@/lib/music/vocabulary";
import { add, wishIdOf } from "@/lib/query/criterion";
import { isSubject, wantedTerms, wants } from "@/lib/query/kinds";
import { editsOfSettings } from "@/lib/toolbox/prompts";
import { bridge } from "@/lib/toolbox/tools/by-kinship";
import type { Dependencies } from "../dependencies";
import type { Reading } from "./reading";

const HINTS_OF_A_KIND = 2;
const DESCRIBING: TermKind[] = ["mood", "activity", "theme"];

/** A wish that names no known word becomes what it was taken to mean, so that "more" can follow it. */
export async function hintsFor(query: Query, text: string, reading: Reading, deps: Dependencies): Promise<Add[]> {
  const isKnown = (kind: TermKind): boolean =>
    wantedTerms(query, kind).some((value) => deps.vocabulary.find(kind, value));
  if (query.criteria.some(isSubject) || wants(query, "genre") || DESCRIBING.some(isKnown)) return [];
  const spokenOf = query.criteria.map(wishIdOf);
  return (await termsFor(text, reading, deps))
    .map(({ kind, name }) => add(kind, "is", name, { implied: true, strength: "lean" }))
    .filter((hint) => !spokenOf.includes(wishIdOf(hint)));
}

/** A wording that means what a prompt does gets its settings, and a bridge its seeds. */
export async function asRecognised(
  edits: Edit[],
  text: string,
  reading: Reading,
  { toolbox }: Dependencies,
): Promise<Edit[]> {
  const prompt = reading.strategy ? null : await toolbox.recognise(text, reading.understanding.entities);
  if (!prompt || prompt.internal) return edits;
  const isSet = (field: string): boolean =>
    edits.some((edit) => (edit.type === "add" ? edit.field : edit.type === "shift" && edit.target) === field);
  const recast = (edit: Edit): Edit =>
    prompt.tool === bridge.id && edit.type === "add" && edit.field === "artist" && edit.op === "is"
      ? { ...edit, op: "near" }
      : edit;
  return [...edits.map(recast), ...editsOfSettings(prompt).filter(({ field }) => !isSet(field))];
}

/** From the planner's model, or else from the vocabulary's descriptions. */
async function termsFor(text: string, { strategy, understanding }: Reading, deps: Dependencies): Promise<Term[]> {
  if (strategy) {
    const known = (kind: "genre" | "mood", phrases: string[]): Term[] =>
      phrases.flatMap((phrase) => deps.vocabulary.find(kind, phrase) ?? []).slice(0, HINTS_OF_A_KIND);
    return [...known("mood", strategy.moods), ...known("genre", strategy.genres)];
  }
  const { entities, preferences, references, flow } = understanding;
  const { novelty, surprise, newToMe, adjustments, limits } = preferences;
  const isUnknown = ({ type, role, value }: Entity): boolean =>
    role !== "avoid" && DESCRIBING.some((kind) => kind === type && !deps.vocabulary.find(kind, value));
  // No source knew any of the names, so one in lower case was more likely a part of the scene.
  const isDoubtful = (entity: Entity): boolean =>
    isName(entity) && entity.role === "want" && !/\p{Lu}/u.test(entity.text);
  // The message's other words are otherwise spent: on "more obscure", on "like that one", or on going on.
  const isSpent =
    flow !== "new" || novelty || surprise || newToMe || [adjustments, references, limits].flat().length > 0;
  if (isSpent && !entities.some(isUnknown) && !limits.some(({ field }) => field === "unchecked")) return [];
  const certain = entities.filter((entity) => !isUnknown(entity) && !isDoubtful(entity));
  return deps.toolbox.evoke({ text: withoutAvoided(text, entities), entities: certain });
}

/** What is ruled out hints at nothing, however often it is said. Blanks keep the entities' spans in place. */
function withoutAvoided(text: string, entities: Entity[]): string {
  const words = new Set(
    entities.flatMap((entity) => (entity.role === "avoid" ? entity.text.toLowerCase().split(" ") : [])),
  );
  return text.replace(/[\p{L}\p{N}]+/gu, (word) => (words.has(word.toLowerCase()) ? " ".repeat(word.length) : word));
}
