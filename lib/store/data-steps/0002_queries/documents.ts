// Each stored document, from format 1 to format 2.
import { chipsOf } from "./chips";
import { banned, isBan, type Part, partsOf, queryOf, trackOf, wished } from "./criteria";
import * as old from "./format-1";

export function memoryOf(stored: unknown): object {
  const { topic, earlierTopics, firstAnswer, answers, blocked, ...rest } = old.memorySchema.parse(stored);
  const history: Part[][] = [];
  for (const each of [...earlierTopics, topic]) history.push(partsOf(each, history.at(-1) ?? []));
  const bans = history.flat().filter(({ criterion }) => isBan(criterion));
  return {
    ...rest,
    query: queryOf(history.at(-1) ?? []),
    earlierQueries: history.slice(0, -1).map(queryOf),
    firstAnswer: firstAnswer.map(trackOf),
    answers: answers.map((answer) => answer.map(trackOf)),
    blocked: [...new Set(blocked?.map((id) => renamed("wishId", id, bans)) ?? bans.map(({ wishId }) => wishId))],
  };
}

export function profileOf(stored: unknown): object {
  const { blocks, ...rest } = old.profileSchema.parse(stored);
  return { ...rest, blocks: blocks.map((block) => banned(block, "profile").criterion) };
}

/** `standing` is where the conversation stood before the turn, and in the result where it stands after it. */
export function turnOf(
  storedTurn: unknown,
  storedTrace: unknown,
  standing: Part[],
): { turn: object; trace: object | null; standing: Part[] } {
  const { topic, action, understanding, chips, tracks, choices, ...rest } = old.turnSchema.parse(storedTurn);
  const trace = old.traceSchema.parse(storedTrace);
  const after = topic ? partsOf(topic, standing) : standing;
  // A swap or a fill searched for a topic of its own, which only the brief has.
  const searched = trace?.brief ? partsOf({ ...trace.brief, ...trace.brief.constraints }, standing) : after;
  return {
    standing: after,
    turn: {
      ...rest,
      action: action && actionOf(action, standing),
      understanding: understandingOf(understanding),
      query: topic && queryOf(after),
      chips: chipsOf(chips, topic ? after : searched),
      tracks: tracks.map(trackOf),
      choices: choices.map((choice) => ({ ...choice, action: actionOf(choice.action, after) })),
    },
    trace: trace && {
      ...trace,
      byRules: trace.byRules && understandingOf(trace.byRules),
      byModel: trace.byModel && understandingOf(trace.byModel),
      brief: trace.brief && briefOf(trace.brief, searched),
    },
  };
}

export function correctionOf(stored: unknown): object {
  const { shown, ...rest } = old.correctionSchema.parse(stored);
  return { ...rest, shown: shown.map(trackOf) };
}

function briefOf({ constraints, wishes, dials: _, anchors, ...rest }: old.Brief, parts: Part[]): object {
  const blocks = constraints.blocks.map((block) => banned(block, "profile").criterion);
  return {
    ...rest,
    criteria: [...queryOf(parts).criteria, ...blocks],
    anchors: anchors.map(({ wish, tracks, ...anchor }) => {
      const alone = wished(wish, wishes);
      const { criterion } = parts.find(({ chipId }) => chipId === alone.chipId) ?? alone;
      return { ...anchor, criterion, tracks: tracks.map(trackOf) };
    }),
  };
}

function understandingOf(understanding: old.Understanding): object {
  return { ...understanding, preferences: { ...understanding.preferences, limits: [] } };
}

function actionOf(action: old.Action, parts: Part[]): old.Action {
  if (action.chipId !== undefined) return { ...action, chipId: renamed("chipId", action.chipId, parts) };
  return action.wishId === undefined ? action : { ...action, wishId: renamed("wishId", action.wishId, parts) };
}

function renamed(kind: "wishId" | "chipId", id: string, parts: Part[]): string {
  // Bans come last, and a wish id always means one.
  return parts.findLast(({ was }) => was[kind] === id)?.[kind] ?? id;
}
