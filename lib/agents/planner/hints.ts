import type { Topic } from "@/lib/contracts/memory";
import type { Entity } from "@/lib/contracts/understanding";
import { isName, type Wish, wishId } from "@/lib/contracts/wish";
import type { Term } from "@/lib/music/vocabulary";
import { bridge } from "@/lib/toolbox/tools/by-kinship";
import { NOT_ENGLISH, rarityOf } from "@/lib/understanding/english";
import type { Dependencies } from "../dependencies";
import type { Reading } from "./interpret";
import type { Search } from "./move";

const HINTS_OF_A_KIND = 2;

/** A wish that names no known word becomes what it was taken to mean, so that "more" can follow it. */
export async function withHints(topic: Topic, text: string, reading: Reading, deps: Dependencies): Promise<Topic> {
  if (hasSubject(topic)) return topic;
  const avoided = new Set(topic.avoids.map(wishId));
  const wishes = (await hintsFor(text, reading, deps))
    .map(({ kind, name }): Wish => ({ type: kind, value: name, role: kind === "activity" ? "want" : "like" }))
    .filter((wish) => !avoided.has(wishId(wish)));
  return { ...topic, wishes: [...topic.wishes, ...wishes] };
}

/** Rules know only so many wordings. One that means what a prompt does gets its settings, and a bridge its seeds. */
export async function asRecognised(
  move: Search,
  text: string,
  reading: Reading,
  { toolbox }: Dependencies,
): Promise<Search> {
  const prompt = reading.strategy ? null : await toolbox.recognise(text, reading.understanding.entities);
  if (!prompt || prompt.internal) return move;
  const isBridge = prompt.tool === bridge.id;
  const seeds = new Set(
    move.fresh.filter(({ type, role }) => isBridge && type === "artist" && role === "want").map(wishId),
  );
  const recast = (wish: Wish): Wish => (seeds.has(wishId(wish)) ? { ...wish, role: "like" } : wish);
  const { wishes, dials } = move.topic;
  const settings = { ...prompt.settings, obscurity: dials.obscurity ?? prompt.settings.obscurity ?? null };
  const topic = { ...move.topic, wishes: wishes.map(recast), dials: { ...dials, ...settings } };
  return { ...move, topic, fresh: move.fresh.map(recast) };
}

function hasSubject({ wishes, dials }: Topic): boolean {
  return (
    dials.soundtrack !== null ||
    wishes.some((wish) => isName(wish) || ["genre", "mood", "activity", "theme"].includes(wish.type))
  );
}

/** From the planner's model, or else from the vocabulary's descriptions. */
async function hintsFor(text: string, { strategy, understanding }: Reading, deps: Dependencies): Promise<Term[]> {
  if (strategy) {
    const known = (kind: "genre" | "mood", phrases: string[]): Term[] =>
      phrases.flatMap((phrase) => deps.vocabulary.find(kind, phrase) ?? []).slice(0, HINTS_OF_A_KIND);
    return [...known("mood", strategy.moods), ...known("genre", strategy.genres)];
  }
  const { entities, preferences, references } = understanding;
  const { novelty, surprise, newToMe, adjustments } = preferences;
  // The message's other words are then spent on that: "more obscure", "surprise me", "like that one".
  if (novelty || surprise || newToMe || adjustments.length + references.length > 0) return [];
  // No source knew any of the names, so one in lower case was more likely a part of the scene.
  const certain = entities.filter((entity) => !isName(entity) || entity.role !== "want" || /\p{Lu}/u.test(entity.text));
  const isWord = (word: string): boolean => rarityOf(word) < NOT_ENGLISH;
  return deps.toolbox.evoke({ text: withoutAvoided(text, entities), entities: certain, isWord });
}

/** What is ruled out hints at nothing, however often it is said. Blanks keep the entities' spans in place. */
function withoutAvoided(text: string, entities: Entity[]): string {
  const words = new Set(
    entities.flatMap((entity) => (entity.role === "avoid" ? entity.text.toLowerCase().split(" ") : [])),
  );
  return text.replace(/[\p{L}\p{N}]+/gu, (word) => (words.has(word.toLowerCase()) ? " ".repeat(word.length) : word));
}
