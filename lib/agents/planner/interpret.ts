import type { Action } from "@/lib/contracts/action";
import type { Memory } from "@/lib/contracts/memory";
import type { Trace } from "@/lib/contracts/trace";
import { makeUnderstanding, type Understanding } from "@/lib/contracts/understanding";
import { isName, type Wish } from "@/lib/contracts/wish";
import { latestAnswer } from "@/lib/memory/memory";
import type { TurnInput } from "../dependencies";
import type { TurnRun } from "../turn-run";
import { moveOfAction } from "./action-move";
import { LOOK_UP_MS } from "./anchors";
import { identify } from "./identify";
import { moveOfMessage } from "./message-move";
import { askPlanner, type Strategy } from "./model-plan";
import { likeTrack, type Move } from "./move";
import { namedWishes } from "./named-wishes";
import { pointedAt } from "./pointing";

export type Reading = Pick<Trace, "byRules" | "byModel"> & { understanding: Understanding; strategy: Strategy | null };

const LINKS_FOLLOWED = 3;
/** These need no second opinion, so they spend no quota. */
const PLAIN_INTENTS: Understanding["intent"][] = ["greeting", "thanks", "undo", "start-over"];

export async function read(text: string, memory: Memory, run: TurnRun): Promise<Reading> {
  const { reader } = run.deps;
  const byRules = reader.read(text, memory);
  const isPlain = PLAIN_INTENTS.includes(byRules.intent) && text.split(/\s+/).length <= 3;
  const answer = isPlain ? null : await askPlanner(text, memory, run);
  if (!answer) return { understanding: byRules, strategy: null, byRules, byModel: null };

  const { understanding, asRead } = reader.reconcile(text, memory, answer.reading, byRules);
  if (understanding.by === "rules") run.fallback ??= "The model was unsure what was meant.";
  return { understanding, strategy: understanding.by === "model" ? answer.strategy : null, byRules, byModel: asRead };
}

/** Works out what the listener means, whether they typed it or pressed a button. */
export async function interpret(input: TurnInput, run: TurnRun): Promise<Reading & { move: Move }> {
  const { request, memory } = input;
  if (request.action) return { ...readingOf(request.action), move: moveOfAction(request.action, memory, run.deps) };

  const reading = await read(request.text ?? "", memory, run);
  const { understanding } = reading;
  const linked = await followLinks(understanding.preferences.links.slice(0, LINKS_FOLLOWED), run);
  const move =
    understanding.intent === "identify"
      ? await identify(subjectsOf(understanding, linked, memory), run)
      : moveOfMessage(understanding, linked, input, run.deps.vocabulary);
  return { ...reading, move };
}

function readingOf(action: Action): Reading {
  const understanding = makeUnderstanding({
    intent: action.type === "undo" || action.type === "start-over" ? action.type : "recommend",
    flow: action.type === "wish" ? action.flow : "narrow",
  });
  return { understanding, strategy: null, byRules: null, byModel: null };
}

/** What a question is about: all that it names, links or points at, or else the latest answer. */
function subjectsOf(understanding: Understanding, linked: Wish[], memory: Memory): Wish[] {
  const pointed = pointedAt(understanding.references, memory).map(likeTrack);
  const subjects = [...namedWishes(understanding).filter(isName), ...linked, ...pointed];
  return subjects.length > 0 ? subjects : latestAnswer(memory).map(likeTrack);
}

async function followLinks(links: string[], run: TurnRun): Promise<Wish[]> {
  if (links.length === 0) return [];
  const seeds = new Map<string, Wish>();
  await run.searchWithin(LOOK_UP_MS, (context) =>
    Promise.all(
      links.map(async (link) => {
        const named = await run.attempt(() => run.deps.resolveLink?.(link, context), context);
        if (!named) return;
        const { type, name, artist } = named;
        seeds.set(link, { type, value: name, role: "like", ...(artist && { artist }) });
      }),
    ),
  );
  if (links.some((link) => !seeds.has(link))) {
    const which = links.length === 1 ? "that link" : "every link";
    run.notes.add(`I could not tell what ${which} points to. Type the artist and title instead.`);
  }
  return links.flatMap((link) => seeds.get(link) ?? []);
}
