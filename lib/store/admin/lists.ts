import {
  type Flag,
  flagSchema,
  type ListQuery,
  LOW_CONFIDENCE,
  type SessionPage,
  type TurnPage,
  type TurnRow,
  wasRead,
} from "@/lib/contracts/admin";
import { nextAfter } from "@/lib/contracts/paging";
import { turnSchema } from "@/lib/contracts/turn";
import { fromJson } from "../columns";
import type { Database } from "../database";
import type { Prisma } from "../generated/client";
import { following, wordsOf } from "../list-filters";
import { UNTITLED } from "../sessions";

export const PAGE_SIZE = 25;
/** Two lists of this many ids fit within one query's parameters. */
export const FEW_TURNS = 400;

const DISLIKE = { rating: "dislike" };
const ROW = {
  id: true,
  sessionId: true,
  createdAt: true,
  data: true,
  runner: true,
  status: true,
  empty: true,
  confidence: true,
  fallback: true,
  unresolvedReference: true,
  feedback: { where: DISLIKE, select: { rating: true } },
  correction: { select: { turnId: true } },
} as const;
type Row = Prisma.TurnGetPayload<{ select: typeof ROW }>;

/** Each flag as a filter, and as a test of a row that was read. */
const FLAGS: Record<Flag, { where: Prisma.TurnWhereInput; holds(row: Row): boolean }> = {
  "low-confidence": { where: { confidence: { lt: LOW_CONFIDENCE } }, holds: (row) => row.confidence < LOW_CONFIDENCE },
  fallback: { where: { fallback: true }, holds: (row) => row.fallback },
  unresolved: { where: { unresolvedReference: true }, holds: (row) => row.unresolvedReference },
  disliked: { where: { feedback: { some: DISLIKE } }, holds: (row) => row.feedback.length > 0 },
  corrected: { where: { correction: { isNot: null } }, holds: (row) => row.correction !== null },
  empty: { where: { empty: true }, holds: (row) => row.empty },
  stopped: { where: { status: "stopped" }, holds: (row) => row.status === "stopped" },
  failed: { where: { status: "failed" }, holds: (row) => row.status === "failed" },
};

const summarySchema = turnSchema.pick({ text: true, action: true, status: true, plan: true, ranOn: true, usage: true });

/** The latest first. Every word of `q` must be in the message. */
export async function pageOfTurns(database: Database, { q, flags, session, after }: ListQuery): Promise<TurnPage> {
  const rows = await database.turn.findMany({
    where: {
      sessionId: session,
      AND: [...wordsOf(q), ...flags.map((flag) => FLAGS[flag].where)],
      ...following(after, "createdAt"),
    },
    select: ROW,
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    take: PAGE_SIZE + 1,
  });
  return { turns: rows.slice(0, PAGE_SIZE).map(turnRow), next: nextAfter(rows, PAGE_SIZE, (row) => row.createdAt) };
}

/** The latest first. The title or one message must have every word of `q`, and one turn every flag. */
export async function pageOfSessions(database: Database, { q, flags, after }: ListQuery): Promise<SessionPage> {
  const words = wordsOf(q);
  const flagged = flags.map((flag) => FLAGS[flag].where);
  const rows = await database.session.findMany({
    where: {
      ...(words.length > 0 && { OR: [{ AND: words }, await havingTurn(database, words)] }),
      ...(flagged.length > 0 && (await havingTurn(database, flagged))),
      ...following(after, "updatedAt"),
    },
    select: { id: true, title: true, updatedAt: true, sharedTurns: true },
    orderBy: [{ updatedAt: "desc" }, { id: "desc" }],
    take: PAGE_SIZE + 1,
  });
  if (rows.length === 0) return { sessions: [], next: null };
  // Selecting `_count` above would count the turns of every session.
  const counts = await database.turn.groupBy({
    by: ["sessionId"],
    where: { sessionId: { in: rows.map(({ id }) => id) } },
    _count: true,
  });
  const sessions = rows.slice(0, PAGE_SIZE).map((row) => ({
    id: row.id,
    title: row.title || UNTITLED,
    updatedAt: row.updatedAt.toISOString(),
    turns: counts.find(({ sessionId }) => sessionId === row.id)?._count ?? 0,
    shared: row.sharedTurns !== null,
  }));
  return { sessions, next: nextAfter(rows, PAGE_SIZE, (row) => row.updatedAt) };
}

/** Asking each session in turn is quick only while matches are common. Rare ones are found in one pass over an index. */
async function havingTurn(database: Database, AND: Prisma.TurnWhereInput[]): Promise<Prisma.SessionWhereInput> {
  const matches = await database.turn.findMany({
    where: { AND },
    select: { sessionId: true },
    orderBy: { createdAt: "desc" },
    take: FEW_TURNS + 1,
  });
  if (matches.length > FEW_TURNS) return { turns: { some: { AND } } };
  return { id: { in: matches.map(({ sessionId }) => sessionId) } };
}

function turnRow(row: Row): TurnRow {
  const turn = fromJson(summarySchema, row.data);
  return {
    id: row.id,
    sessionId: row.sessionId,
    createdAt: row.createdAt.toISOString(),
    text: turn.text,
    status: turn.status,
    confidence: !turn.action && wasRead(turn) ? row.confidence : null,
    ms: turn.usage.ms || null,
    copied: row.runner === null,
    flags: flagSchema.options.filter((flag) => FLAGS[flag].holds(row)),
  };
}
