import type { Trace } from "@/lib/contracts/trace";
import { type Turn, turnSchema } from "@/lib/contracts/turn";
import type { MemoryEvent } from "@/lib/memory/events";
import { fromJson } from "./columns";
import type { Database } from "./database";
import { applyEvents } from "./remembering";
import { type SessionRef, titleColumns } from "./sessions";
import { recommendationRows, turnColumns } from "./turn-rows";

export type NewTurn = { turn: Turn; request: string; idempotencyKey: string | null; runner: string };
/** `id` is an earlier turn's when that one had the same idempotency key. */
export type Acceptance = { id: string; position: number; request: string | null };
export type Outcome = { turn: Turn; trace: Trace | null; events: MemoryEvent[] };

/** Stores a turn as the session's next, unless its idempotency key has been seen. */
export function acceptTurn(database: Database, sessionId: string, { turn, ...origin }: NewTurn): Promise<Acceptance> {
  const select = { id: true, position: true, request: true };
  return database.$transaction(async (queries) => {
    // Writing first holds the session's row, so instances accept its turns one at a time.
    const { position, title } = await queries.session.update({
      where: { id: sessionId },
      data: { position: { increment: 1 }, updatedAt: new Date() },
      select: { position: true, title: true },
    });
    const { idempotencyKey } = origin;
    const earlier = idempotencyKey && (await queries.turn.findFirst({ where: { sessionId, idempotencyKey }, select }));
    if (earlier) return earlier;
    if (!title) await queries.session.updateMany({ where: { id: sessionId }, data: titleColumns(turn.text) });
    return queries.turn.create({ data: { ...turnColumns(turn, null), ...origin, sessionId, position }, select });
  });
}

/** Stores the turn, its tracks and all that it taught, or none of them. A deleted session stays deleted. */
export function finishTurn(database: Database, session: SessionRef, { turn, trace, events }: Outcome): Promise<void> {
  return database.$transaction(async (queries) => {
    // Setting the id, even to itself, would have every row that refers to the turn looked up.
    const { id, ...data } = turnColumns(turn, trace);
    const { count } = await queries.turn.updateMany({ where: { id }, data });
    if (count === 0) return;
    await queries.recommendation.createMany({ data: recommendationRows(session.id, turn) });
    await applyEvents(queries, session.id, events);
  });
}

/** In order; with `limit`, only the first so many. */
export async function readTurns(database: Database, sessionId: string, limit?: number): Promise<Turn[]> {
  const rows = await database.turn.findMany({
    where: { sessionId },
    orderBy: { position: "asc" },
    take: limit,
    select: { data: true },
  });
  return rows.map((row) => fromJson(turnSchema, row.data));
}

export async function findTurn(database: Database, sessionId: string, id: string): Promise<Turn | null> {
  const row = await database.turn.findUnique({ where: { id, sessionId }, select: { data: true } });
  return row && fromJson(turnSchema, row.data);
}
