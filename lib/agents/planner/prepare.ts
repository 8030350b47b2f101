import { DEFAULT_COUNT, MAX_COUNT } from "@/lib/contracts/action";
import type { Brief } from "@/lib/contracts/brief";
import type { Plan } from "@/lib/contracts/plan";
import { makeBrief } from "@/lib/memory/brief";
import { nameOfWish } from "@/lib/memory/chips";
import { learn } from "@/lib/memory/profile";
import { clamp } from "@/lib/music/numbers";
import { anyOf } from "@/lib/music/prose";
import { inputsOf } from "@/lib/toolbox/inputs";
import type { TurnInput } from "../parts";
import type { TurnRun } from "../turn-run";
import { findAnchors } from "./anchors";
import { refuseBanned } from "./bans";
import { favouritesOf } from "./favourites";
import { asRecognised, withHints } from "./hints";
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

/** Turns a move into a brief and a plan, or into a question when there is nothing to search for. */
export async function prepare(
  asRead: Search,
  reading: Reading,
  input: TurnInput,
  run: TurnRun,
): Promise<Prepared | Reply> {
  const { vocabulary, toolbox } = run.parts;
  const { understanding, strategy } = reading;
  const text = input.request.action ? "" : input.turn.text;
  const move = await asRecognised(asRead, text, reading, run.parts);
  const profile = move.events.reduce(learn, input.profile);
  const refusal = refuseBanned(move, profile, vocabulary);
  if (refusal) return refusal;
  const history = move.topic.dials.newToMe ? await input.loadHistory() : null;
  const seed = input.seed + input.memory.shown.length;
  const favourites = history ? favouritesOf({ history, profile, topic: move.topic }, run.parts, seed) : [];

  const { anchors, missing, thorough } = await findAnchors([...move.topic.wishes, ...favourites], run);
  const unknown = missing.filter((wish) => !favourites.includes(wish));
  const found = { ...move.topic, wishes: move.topic.wishes.filter((wish) => !unknown.includes(wish)) };
  const grounded = await dropClashingLimits(found, move.fresh, anchors, run);
  const topic = favourites.length > 0 ? grounded : await withHints(grounded, text, reading, run.parts);

  const where = thorough ? " in my sources" : ", though not every source could be asked";
  const notFound = `I could not find ${anyOf(unknown.map((wish) => nameOfWish(wish, vocabulary)))}${where}.`;
  const canSearch = unknown.length > 0 ? topic.wishes.length > 0 : !isBlank(topic) || move.fresh.length > 0;
  if (!canSearch) {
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
  const recipe = input.request.action?.type === "recipe" ? input.request.action.prompt : undefined;
  const steps = await toolbox.select({ text, entities: understanding.entities, brief, inputs, recipe });
  const isInstead = unknown.length > 0 && anchors.length === 0;
  return { ...move, topic, brief, plan: { ...draft, steps }, isInstead, personal: favourites.length > 0 };
}
