import type { Memory } from "@/lib/contracts/memory";
import type { Trace } from "@/lib/contracts/trace";
import { makeUnderstanding, type Understanding } from "@/lib/contracts/understanding";
import { isName, type Wish } from "@/lib/contracts/wish";
import { latestAnswer } from "@/lib/memory/memory";
import type { TurnInput } from "../parts";
import type { TurnRun } from "../turn-run";
import { moveOfAction } from "./action-move";
import { LOOK_UP_MS } from "./anchors";
import { identify } from "./identify";
import { moveOfMessage, namedWishes } from "./message-move";
import { askPlanner, type Strategy } from "./model-plan";
import { likeTrack, type Move } from "./move";
import { pointedAt } from "./pointing";

export type Reading = Pick<Trace, "byRules" | "byModel"> & { understanding: Understanding; strategy: Strategy | null };

const LINKS_FOLLOWED = 3;
/** These need no second opinion, so they spend no quota. */
const PLAIN_INTENTS: Understanding["intent"][] = ["greeting", "thanks", "undo", "start-over"];

export async function read(text: string, memory: Memory, run: TurnRun): Promise<Reading> {
  const { reader } = run.parts;
  const byRules = reader.read(text, memory);
  const isPlain = PLAIN_INTENTS.includes(byRules.intent) && text.split(/\s+/).length <= 3;
  const answer = isPlain ? null : await askPlanner(text, memory, run);
  if (!answer) return { understanding: byRules, strategy: null, byRules, byModel: null };

  const { understanding, asRead } = reader.reconcile(text, memory, answer.reading, byRules);
  if (understanding.by === "rules") run.fallback ??= "The model was unsure what was meant.";
  return { understanding, strategy: understanding.by === "model" ? answer.strategy : null, byRules, byModel: asRead };
}

/** Works out what the listener means, whether they typed it or pressed a button. */
export async function interpret({ request, memory }: TurnInput, run: TurnRun): Promise<Reading & { move: Move }> {
  if (request.action) {
    const move = moveOfAction(request.action, memory, run.parts);
    const understanding = makeUnderstanding({
      intent: "recommend",
      flow: "flow" in request.action ? request.action.flow : "narrow",
    });
    return { understanding, strategy: null, byRules: null, byModel: null, move };
  }
  const reading = await read(request.text ?? "", memory, run);
  const { understanding } = reading;
  const linked = await followLinks(understanding.preferences.links, run);
  if (understanding.intent !== "identify")
    return { ...reading, move: moveOfMessage(understanding, linked, memory, run.parts.vocabulary) };

  const subjects = [
    ...namedWishes(understanding).filter(isName),
    ...linked,
    ...pointedAt(understanding.references, memory).map(likeTrack),
  ];
  return {
    ...reading,
    move: await identify(subjects.length > 0 ? subjects : latestAnswer(memory).map(likeTrack), run),
  };
}

async function followLinks(links: string[], run: TurnRun): Promise<Wish[]> {
  const wishes: Wish[] = [];
  if (links.length === 0) return wishes;
  await run.searchWithin(LOOK_UP_MS, (context) =>
    Promise.all(
      links.slice(0, LINKS_FOLLOWED).map(async (link) => {
        const named = await run.attempt(() => run.parts.resolveLink?.(link, context), context);
        if (named)
          wishes.push({
            type: named.type,
            value: named.name,
            role: "like",
            ...(named.artist && { artist: named.artist }),
          });
      }),
    ),
  );
  if (wishes.length === 0)
    run.notes.add("I could not tell what that link points to. Type the artist and title instead.");
  return wishes;
}
