import { DEFAULT_COUNT, MAX_COUNT } from "@/lib/contracts/action";
import type { Brief } from "@/lib/contracts/brief";
import type { History, Profile, Topic } from "@/lib/contracts/memory";
import type { Plan } from "@/lib/contracts/plan";
import { isName, type Wish } from "@/lib/contracts/wish";
import { makeBrief } from "@/lib/memory/brief";
import { nameOfWish } from "@/lib/memory/chips";
import { learn } from "@/lib/memory/profile";
import { clamp, scatter } from "@/lib/music/numbers";
import { anyOf } from "@/lib/music/prose";
import { inputsOf } from "@/lib/toolbox/inputs";
import type { TurnInput } from "../parts";
import type { TurnRun } from "../turn-run";
import { findAnchors } from "./anchors";
import { dropClashingLimits } from "./inheritance";
import type { Reading } from "./interpret";
import { isBlank, type Reply, reply, type Search } from "./move";
import { planByRules, withStrategy } from "./plan";
import { NOTHING_TO_GO_ON, STARTERS } from "./replies";

export type Prepared = Search & {
  brief: Brief;
  plan: Plan;
  /** Something named was not found, so the answer is a substitute. */
  isInstead: boolean;
  /** The brief draws on the listener's history or likes. */
  personal: boolean;
};

const FAVOURITES = { considered: 15, used: 3 };

/** Turns a move into a brief and a plan, or into a question when there is nothing to search for. */
export async function prepare(
  move: Search,
  reading: Reading,
  input: TurnInput,
  run: TurnRun,
): Promise<Prepared | Reply> {
  const { vocabulary, toolbox } = run.parts;
  const { understanding, strategy } = reading;
  const profile = move.events.reduce(learn, input.profile);
  const history = move.topic.dials.newToMe ? await input.loadHistory() : null;
  const favourites =
    history && move.topic.wishes.length === 0
      ? favouritesOf(history, profile, input.seed + input.memory.shown.length)
      : [];

  const { anchors, missing } = await findAnchors([...move.topic.wishes, ...favourites], run);
  const unknown = missing.filter((wish) => !favourites.includes(wish));
  const found = { ...move.topic, wishes: move.topic.wishes.filter((wish) => !unknown.includes(wish)) };
  const grounded = await dropClashingLimits(found, move.fresh, anchors, run);
  const hints = strategy && { genres: strategy.genres, moods: strategy.moods };
  const topic = hasSubject(grounded) || favourites.length > 0 ? grounded : withHints(grounded, hints, run);

  const notFound = `I could not find ${anyOf(unknown.map((wish) => nameOfWish(wish, vocabulary)))} in my sources.`;
  const canSearch = unknown.length > 0 ? topic.wishes.length > 0 : !isBlank(topic) || move.fresh.length > 0;
  if (!canSearch && !strategy?.leads.length) {
    const question =
      unknown.length > 0
        ? `${notFound} Name a similar artist, or describe the sound, and I will go from there.`
        : NOTHING_TO_GO_ON;
    return reply(question, {
      choices: unknown.length > 0 ? [] : STARTERS,
      events: move.events,
      topic: { ...input.memory.topic, avoids: topic.avoids },
    });
  }
  if (unknown.length > 0) run.notes.add(notFound);

  const count = move.swap
    ? 1
    : clamp(input.request.count ?? understanding.preferences.count ?? DEFAULT_COUNT, 1, MAX_COUNT);
  const whole = makeBrief({ topic, anchors, count, memory: input.memory, profile, heard: history?.songs ?? [] });
  const brief = move.swap ? Object.freeze({ ...whole, count }) : whole;
  const byRules = planByRules(brief, understanding, vocabulary);
  const draft = strategy ? withStrategy(byRules, strategy, brief, vocabulary) : byRules;
  const inputs = inputsOf(brief, draft.discovery.leads);
  const steps = await toolbox.select({ text: input.turn.text, entities: understanding.entities, brief, inputs });
  const isInstead = unknown.length > 0 && anchors.length === 0;
  return { ...move, topic, brief, plan: { ...draft, steps }, isInstead, personal: favourites.length > 0 };
}

function hasSubject({ wishes, dials }: Topic): boolean {
  return (
    dials.soundtrack !== null ||
    wishes.some((wish) => isName(wish) || ["genre", "mood", "activity", "theme"].includes(wish.type))
  );
}

/** A wish that names no known word becomes the genres and moods that it was taken to mean, so "more" can follow it. */
function withHints(topic: Topic, hints: { genres: string[]; moods: string[] } | null, { parts }: TurnRun): Topic {
  const wishes = (type: "genre" | "mood", phrases: string[] = []): Wish[] =>
    phrases
      .flatMap((phrase) => parts.vocabulary.find(type, phrase) ?? [])
      .slice(0, 2)
      .map(({ name }) => ({ type, value: name, role: "like" }));
  return { ...topic, wishes: [...topic.wishes, ...wishes("mood", hints?.moods), ...wishes("genre", hints?.genres)] };
}

/** A few of the artists that the listener plays or likes most, different ones each time. */
function favouritesOf(history: History, { taste }: Profile, seed: string): Wish[] {
  const liked = Object.entries(taste.artists).flatMap(([name, affinity]) => (affinity > 0 ? [name] : []));
  const played = history.artists.slice(0, FAVOURITES.considered).map(({ name }) => name);
  return [...new Set([...played, ...liked.slice(0, FAVOURITES.considered)])]
    .sort((a, b) => scatter(seed + a) - scatter(seed + b))
    .slice(0, FAVOURITES.used)
    .map((value) => ({ type: "artist", value, role: "like" }));
}
