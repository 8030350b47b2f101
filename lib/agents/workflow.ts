import type { TurnRequest } from "@/lib/contracts/api";
import type { Memory, PickedTrack } from "@/lib/contracts/memory";
import type { Trace } from "@/lib/contracts/trace";
import type { Turn } from "@/lib/contracts/turn";
import type { Understanding } from "@/lib/contracts/understanding";
import { chipsOf } from "@/lib/memory/chips";
import type { MemoryEvent } from "@/lib/memory/events";
import { emptyMemory, latestAnswer, step } from "@/lib/memory/memory";
import { describeWork } from "@/lib/music/prose";
import { holdDebate } from "./debate";
import type { Dependencies, TurnInput, TurnResult } from "./dependencies";
import { openCase } from "./evidence/case";
import { unplaced } from "./evidence/line-up";
import { replyFor } from "./judge/announcement";
import { followUpsFor } from "./judge/follow-ups";
import { judge } from "./judge/judge";
import { notesFor } from "./judge/notes";
import { captionOf } from "./planner/caption";
import { interpret } from "./planner/interpret";
import type { Reply, Search } from "./planner/move";
import { meaningsOf } from "./planner/pointing";
import { type Prepared, prepare } from "./planner/prepare";
import { discussesPersonalPick, isPersonalShortfall } from "./privacy";
import { tryReading } from "./trial";
import { TurnRun } from "./turn-run";

type Outcome = { turn: Partial<Turn>; trace: Pick<Trace, "brief" | "ruledOut">; events: MemoryEvent[] };

const RULED_OUT_KEPT = 15;

/** One whole turn: understand, plan, debate, judge. It changes nothing itself, and says what changed as events. */
export async function runTurn(deps: Dependencies, input: TurnInput): Promise<TurnResult> {
  const run = new TurnRun(deps, input);
  const { move, ...reading } = await run.stage("understand", () => interpret(input, run));
  const { understanding, byRules, byModel } = reading;
  const heard = {
    understanding,
    meanings: meaningsOf(understanding, input.memory),
    personal: discussesPersonalPick(understanding, input.memory),
  };
  const prepared = move.kind === "search" ? await run.stage("plan", () => prepare(move, reading, input, run)) : move;
  const outcome =
    prepared.kind === "reply"
      ? answer(prepared, input.memory, deps)
      : await recommend(prepared, { ...input.turn, ...heard }, input.memory, run);

  const callsTo = (kind: "model" | "source"): number => run.timeline.filter((timing) => timing.kind === kind).length;
  const turn: Turn = {
    ...input.turn,
    ...heard,
    ...outcome.turn,
    status: "done",
    debate: run.debate,
    notes: [...run.notes],
    ranOn: {
      model: run.modelAnswered ? (deps.model?.name ?? null) : null,
      sources: deps.sources.map(({ name }) => name),
    },
    usage: { ms: run.elapsedMs, modelCalls: callsTo("model"), sourceCalls: callsTo("source") },
  };
  return {
    turn,
    trace: { ...outcome.trace, byRules, byModel, fallback: run.fallback, timeline: run.timeline },
    events: [...outcome.events, { type: "turn", topic: turn.topic, tracks: turn.tracks }],
  };
}

export async function understand(deps: Dependencies, text: string, signal: AbortSignal): Promise<Understanding> {
  return (await tryReading(deps, text, emptyMemory(), signal)).understanding;
}

export function captionFor({ text, action }: TurnRequest, memory: Memory, deps: Dependencies): string {
  return text ?? (action ? captionOf(action, memory, deps) : "");
}

function answer(
  { reply, choices, topic, events, personal }: Reply,
  memory: Memory,
  { vocabulary }: Dependencies,
): Outcome {
  const after = events.reduce(step, memory).topic;
  const moved = topic ?? (after === memory.topic ? null : after);
  return {
    turn: { reply, choices, topic: moved, chips: chipsOf(moved ?? after, vocabulary), ...(personal && { personal }) },
    trace: { brief: null, ruledOut: [] },
    events,
  };
}

async function recommend(prepared: Prepared, turn: Turn, memory: Memory, run: TurnRun): Promise<Outcome> {
  const { topic, brief, plan, isInstead, personal, aside, swap, events } = prepared;
  const chips = chipsOf(topic, run.deps.vocabulary);
  run.input.emit({
    type: "data-plan",
    data: { understanding: turn.understanding, meanings: turn.meanings, plan, chips, personal },
  });
  run.say({ agent: "planner", kind: "plan", text: plan.analysis.goal, by: plan.by });

  const brought = await openCase(run, turn.text, brief, plan);
  const hearing = await holdDebate(brought, run);
  const {
    winners,
    tracks: picks,
    contenders,
  } = await run.stage("judge", () => judge(hearing.entries, brought, run, latestAnswer(memory)));
  const tracks = personal ? picks.map((pick) => ({ ...pick, personal })) : picks;
  for (const note of notesFor(winners, hearing, brought)) run.notes.add(note);

  const verdict =
    swap && tracks[0]
      ? swapIn(tracks[0], swap)
      : { tracks, reply: replyFor(winners, brought, { before: memory.topic, isInstead }) };
  return {
    turn: {
      ...verdict,
      topic: aside ? null : topic,
      chips,
      plan,
      contenders,
      personal:
        personal ||
        verdict.tracks.some((pick) => pick.personal) ||
        isPersonalShortfall(winners.length < brief.count || unplaced(brief, winners).length > 0, brief),
      choices: followUpsFor(verdict.tracks, brought),
    },
    trace: {
      brief: { ...brief, constraints: { ...brief.constraints, spent: [] } },
      ruledOut: hearing.ruledOut.slice(0, RULED_OUT_KEPT),
    },
    events: winners.length > 0 ? events : [{ type: "dead-end" }, ...events],
  };
}

function swapIn(
  newcomer: PickedTrack,
  { answer, trackId }: NonNullable<Search["swap"]>,
): Pick<Turn, "tracks" | "reply"> {
  return {
    tracks: answer.map((track) => (track.id === trackId ? newcomer : track)),
    reply: `Swapped in ${describeWork(newcomer)}.`,
  };
}
