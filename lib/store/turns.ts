import { setImmediate } from "node:timers/promises";
import type { Trace } from "@/lib/contracts/trace";
import { type Turn, turnSchema } from "@/lib/contracts/turn";
import type { MemoryEvent } from "@/lib/memory/events";
import { fromJson } from "./columns";
import type { Database } from "./database";
import { applyEvents } from "./remembering";
import { type SessionRef, titleColumns } from "./sessions";
import { recommendationRows, turnColumns } from "./turn-rows";

const READ_AT_ONCE = 25;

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

/** In order; with `limit`, only the first so many. Other requests are served between batches of a long session. */
export async function readTurns(
  database: Database,
  sessionId: string,
  limit = Number.POSITIVE_INFINITY,
): Promise<Turn[]> {
  const turns: Turn[] = [];
  for (let after = 0; turns.length < limit; await setImmediate()) {
    const rows = await database.turn.findMany({
      where: { sessionId, position: { gt: after } },
      orderBy: { position: "asc" },
      take: Math.min(READ_AT_ONCE, limit - turns.length),
      select: { position: true, data: true },
    });
    turns.push(...rows.map((row) => fromJson(turnSchema, row.data)));
    const last = rows[READ_AT_ONCE - 1];
    if (!last) break;
    after = last.position;
  }
  return turns;
}

export async function findTurn(database: Database, sessionId: string, id: string): Promise<Turn | null> {
  const row = await database.turn.findUnique({ where: { id, sessionId }, select: { data: true } });
  return row && fromJson(turnSchema, row.data);
}
