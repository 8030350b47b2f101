import type { Memory, PickedTrack, Profile } from "@/lib/contracts/memory";
import { historySchema } from "@/lib/contracts/memory";
import type { Trace } from "@/lib/contracts/trace";
import type { Turn } from "@/lib/contracts/turn";
import { makeUnderstanding, type Understanding } from "@/lib/contracts/understanding";
import type { MemoryEvent } from "@/lib/memory/events";
import { emptyMemory, latestAnswer, step } from "@/lib/memory/memory";
import type { Track } from "@/lib/music/track";
import { chipsOf } from "@/lib/query/chips";
import { seedsOf, wants } from "@/lib/query/kinds";
import { type Kin, rank } from "@/lib/ranking/candidate";
import { lineUp } from "@/lib/ranking/line-up";
import { createRanker, type Ranker } from "@/lib/ranking/ranker";
import { shortcomingsOf } from "@/lib/ranking/shortcomings";
import { canFillGaps, standaloneContext } from "@/lib/sources/source";
import { editsOfInput, leadsSchema } from "@/lib/toolbox/inputs";
import { editsOfSettings } from "@/lib/toolbox/prompts";
import type { Tool } from "@/lib/toolbox/tool";
import { meaningsOf, pointedAt } from "@/lib/understanding/references/meanings";
import { Pool } from "./advocates/pool";
import { gather } from "./advocates/search";
import { holdDebate } from "./debate";
import type { Dependencies, TurnInput, TurnResult } from "./dependencies";
import { replyAside, replyFor } from "./judge/announcement";
import { followUpsFor } from "./judge/follow-ups";
import { eligibleOf, judge } from "./judge/judge";
import { notesFor } from "./judge/notes";
import { interpret } from "./planner/interpret";
import { type Reply, searchOf } from "./planner/move";
import { type Prepared, prepare } from "./planner/prepare";
import { unread } from "./planner/reading";
import { TurnRun } from "./turn-run";

type Outcome = { turn: Partial<Turn>; trace: Pick<Trace, "brief" | "ruledOut">; events: MemoryEvent[] };

const RULED_OUT_KEPT = 15;

/** One whole turn: understand, plan, debate, judge. It changes nothing itself, and says what changed as events. */
export async function runTurn(deps: Dependencies, input: TurnInput): Promise<TurnResult> {
  const run = new TurnRun(deps, input, input.turn.text);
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
    events: [...outcome.events, { type: "turn", query: turn.query, tracks: turn.tracks }],
  };
}

type ToolCall = Pick<TurnInput, "signal" | "report" | "seed"> & {
  tool: Tool;
  input: Record<string, unknown>;
  count: number;
  profile: Profile;
};

/** A turn of one step with no debate, for an assistant that chooses the tool itself. */
export async function runTool(
  deps: Dependencies,
  { tool, input, count, profile, ...call }: ToolCall,
): Promise<{ tracks: Track[]; notes: string[] }> {
  const run = new TurnRun(deps, { ...call, emit: () => undefined });
  const memory = emptyMemory();
  const prompt = [...deps.toolbox.prompts.values()].find((own) => own.tool === tool.id);
  const edits = [...editsOfInput(input), ...(prompt ? editsOfSettings(prompt) : [])];
  const listener = { request: { count }, memory, profile, loadHistory: async () => historySchema.parse({}) };
  const move = { ...searchOf(edits, memory, deps.vocabulary), isOpenEnded: true };
  const prepared = await prepare(move, unread(makeUnderstanding({ intent: "recommend" })), listener, run);
  if (prepared.kind === "reply") return { tracks: [], notes: [prepared.reply, ...run.notes] };

  const discovery = { ...prepared.plan.discovery, leads: leadsSchema.optional().parse(input.leads) ?? [] };
  const ranker = await rankerFor({ ...prepared, plan: { ...prepared.plan, discovery } }, run);
  const pool = new Pool(tool.isLookUp ? ranker.limits : ranker.gate);
  await gather([tool], pool, ranker, run);
  if (tool.isLookUp) return { tracks: pool.finds.slice(0, count).map(({ track }) => track), notes: [...run.notes] };
  const { weights } = ranker.plan;
  const picks = lineUp(eligibleOf(rank(pool.finds.map(ranker.assess), weights), ranker), count, ranker, weights);
  return {
    tracks: picks.map(({ track }) => track),
    notes: [...run.notes, ...notesFor(picks, shortcomingsOf(picks, ranker), pool.ruledOut, ranker)],
  };
}

/** Saying why a track was picked, or who its kin are, would name the favourite that led to it. */
function discussesPersonalPick({ intent, references }: Understanding, memory: Memory): boolean {
  if (intent !== "explain" && intent !== "identify") return false;
  const pointed = pointedAt(references, memory);
  return (pointed.length > 0 ? pointed : latestAnswer(memory)).some((track) => track.personal);
}

function answer(
  { reply, choices, query, events, personal }: Reply,
  memory: Memory,
  { vocabulary }: Dependencies,
): Outcome {
  const after = events.reduce(step, memory).query;
  const moved = query ?? (after === memory.query ? null : after);
  return {
    turn: { reply, choices, query: moved, chips: chipsOf(moved ?? after, vocabulary), ...(personal && { personal }) },
    trace: { brief: null, ruledOut: [] },
    events,
  };
}

export async function rankerFor({ brief, plan, spent }: Prepared, run: TurnRun): Promise<Ranker> {
  const { vocabulary, catalog, sources } = run.deps;
  const circle = new Map<string, Kin[]>();
  for (const { artist } of seedsOf(brief)) {
    const kindred = await catalog.source.similarArtists?.(artist, standaloneContext(plan.limits.searchMs));
    for (const { item, ...link } of kindred ?? [])
      circle.set(item.id, [...(circle.get(item.id) ?? []), { seed: artist.name, ...link }]);
  }
  return createRanker({ brief, plan, vocabulary, spent, circle, canAsk: canFillGaps(sources), seed: run.input.seed });
}

async function recommend(prepared: Prepared, turn: Turn, memory: Memory, run: TurnRun): Promise<Outcome> {
  const { query, brief, plan, isInstead, personal, aside, events } = prepared;
  const inForce = aside ? memory.query : query;
  const chips = chipsOf(inForce, run.deps.vocabulary);
  const { understanding, meanings } = turn;
  run.input.emit({ type: "data-plan", data: { understanding, meanings, plan, chips, personal } });
  run.say({ agent: "planner", kind: "plan", text: plan.analysis.goal, by: plan.by });

  const ranker = await rankerFor(prepared, run);
  const { entries, ruledOut } = await holdDebate(ranker, run);
  const verdict = await run.stage("judge", () => judge(entries, ranker, run, latestAnswer(memory)));
  const { winners, contenders } = verdict;
  const picks = personal ? verdict.tracks.map((pick) => ({ ...pick, personal })) : verdict.tracks;
  // The tracks that a swap leaves may hold the places that its newcomer does not.
  const shortcomings = shortcomingsOf(winners, ranker).filter(({ kind }) => !prepared.swap || kind !== "unplaced");
  for (const note of notesFor(winners, shortcomings, ruledOut, ranker)) run.notes.add(note);

  const isShort = winners.length < brief.count;
  const tracks = prepared.swap && picks.length > 0 ? swapIn(picks, prepared) : picks;
  const reply =
    aside && picks.length > 0
      ? replyAside(picks, prepared.swap !== undefined)
      : replyFor(winners, ranker, { query, before: memory.query, isInstead, shortcomings });
  // A short answer may be down to a block, or to what the listener has heard.
  const hasPrivateLimit = wants(brief, "newToMe") || brief.criteria.some(({ origin }) => origin === "profile");
  const isPrivateShortfall = hasPrivateLimit && (isShort || shortcomings.some(({ kind }) => kind === "unplaced"));
  return {
    turn: {
      ...{ tracks, reply, chips, plan, contenders },
      query: aside ? null : query,
      personal: personal || tracks.some((pick) => pick.personal) || isPrivateShortfall,
      choices: followUpsFor(tracks, { isShort, query: inForce, ruledOut }, ranker),
    },
    trace: { brief, ruledOut: ruledOut.slice(0, RULED_OUT_KEPT) },
    events: winners.length > 0 ? events : [{ type: "dead-end" }, ...events],
  };
}

/** The newcomers take the free places in order. */
function swapIn(newcomers: PickedTrack[], { swap, staying }: Prepared): PickedTrack[] {
  const queue = [...newcomers];
  return (swap?.answer ?? []).flatMap((track) => (staying.includes(track) ? track : (queue.shift() ?? [])));
}
