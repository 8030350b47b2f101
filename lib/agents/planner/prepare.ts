import { DEFAULT_COUNT, MAX_COUNT } from "@/lib/contracts/action";
import type { Brief } from "@/lib/contracts/brief";
import type { Plan } from "@/lib/contracts/plan";
import { makeBrief } from "@/lib/memory/brief";
import { learn } from "@/lib/memory/profile";
import { clamp } from "@/lib/music/numbers";
import { inputsOf } from "@/lib/toolbox/inputs";
import type { Dependencies, TurnInput } from "../dependencies";
import type { TurnRun } from "../turn-run";
import { describeMissing, findAnchors } from "./anchors";
import { refuseBanned } from "./bans";
import { caveatsOf } from "./caveats";
import { favouritesOf } from "./favourites";
import { asRecognised, withHints } from "./hints";
import { dropClashingLimits } from "./inheritance";
import type { Reading } from "./interpret";
import { deadEnd, isBlank, type Reply, type Search } from "./move";
import { planByRules, withStrategy } from "./plan";
import { NAME_ANOTHER, NOTHING_TO_GO_ON, STARTERS } from "./replies";
import { measuredFromSeeds } from "./seed-measures";
import { cannotTrace, isUntraceable } from "./untraceable";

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
  const { vocabulary } = run.deps;
  const { memory, request } = input;
  const text = textOf(input);
  const move = await asRecognised(asRead, text, reading, run.deps);
  const profile = move.events.reduce(learn, input.profile);
  const refusal = refuseBanned(move, profile, vocabulary);
  if (refusal) return refusal;

  const history = move.topic.dials.newToMe ? await input.loadHistory() : null;
  const seed = input.seed + memory.shown.length;
  const favourites = history ? favouritesOf({ history, profile, topic: move.topic }, run.deps, seed) : [];
  const isOpening = memory.shown.length === 0 && memory.earlierTopics.length === 0;
  if (isOpening && !history) run.opening = JSON.stringify([text, move.topic, profile.blocks]);
  const { anchors, missing, thorough } = await findAnchors([...move.topic.wishes, ...favourites], run);
  const unknown = missing.filter((wish) => !favourites.includes(wish));
  const notFound = unknown.length > 0 ? describeMissing({ missing: unknown, thorough }, vocabulary) : null;

  const found = { ...move.topic, wishes: move.topic.wishes.filter((wish) => !unknown.includes(wish)) };
  const kept = await dropClashingLimits(found, { fresh: move.fresh, anchors, shown: memory.shown }, run);
  const grounded = measuredFromSeeds(kept, anchors, reading.understanding);
  const topic = favourites.length > 0 ? grounded : await withHints(grounded, text, reading, run.deps);
  const unmoved = { events: move.events, topic: { ...memory.topic, avoids: topic.avoids } };
  if (notFound && topic.wishes.length === 0) return deadEnd(`${notFound} ${NAME_ANOTHER}`, unmoved);
  if (isBlank(topic) && move.fresh.length === 0) return deadEnd(NOTHING_TO_GO_ON, { ...unmoved, choices: STARTERS });
  if (isUntraceable(topic, vocabulary)) return deadEnd(cannotTrace(topic, vocabulary), unmoved);
  if (notFound) run.notes.add(notFound);
  for (const caveat of caveatsOf(reading.understanding, anchors)) run.notes.add(caveat);

  const count = clamp(request.count ?? reading.understanding.preferences.count ?? DEFAULT_COUNT, 1, MAX_COUNT);
  const whole = makeBrief({ topic, anchors, count, memory, profile, heard: history?.songs ?? [] });
  // A swap wants one track, however many names are owed a place.
  const brief = move.swap ? Object.freeze({ ...whole, count: 1 }) : whole;
  const plan = await planFor(brief, reading, input, run.deps);
  const isInstead = notFound !== null && anchors.length === 0;
  return { ...move, topic, brief, plan, isInstead, personal: favourites.length > 0 };
}

async function planFor(brief: Brief, reading: Reading, input: TurnInput, deps: Dependencies): Promise<Plan> {
  const { understanding, strategy } = reading;
  const { action } = input.request;
  const byRules = planByRules(brief, understanding, deps.vocabulary);
  const draft = strategy ? withStrategy(byRules, strategy, brief, deps.vocabulary) : byRules;
  const steps = await deps.toolbox.select({
    text: textOf(input),
    entities: understanding.entities,
    brief,
    inputs: inputsOf(brief, draft.discovery.leads),
    recipe: action?.type === "recipe" ? action.prompt : undefined,
  });
  return { ...draft, steps };
}

/** A button's caption is never read. */
function textOf({ request, turn }: TurnInput): string {
  return request.action ? "" : turn.text;
}
