import type { Turn } from "@/lib/contracts/turn";
import type { Database } from "./database";
import { turnColumns } from "./turn-rows";

/** What instances tell each other about a turn that one of them runs. */
export type RunningTurn = { id: string; sessionId: string; position: number; runner: string | null; aliveAt: Date };

/** Those of one session or of all, in order. */
export function runningTurns(database: Database, sessionId?: string): Promise<RunningTurn[]> {
  return database.turn.findMany({
    where: { sessionId, status: "running" },
    orderBy: { position: "asc" },
    select: { id: true, sessionId: true, position: true, runner: true, aliveAt: true },
  });
}

/** Says that these turns still run. Gives those that should: the others were stopped or deleted. */
export async function keepAlive(database: Database, ids: string[]): Promise<string[]> {
  const rows = await database.turn.updateManyAndReturn({
    where: { id: { in: ids }, stopRequested: false },
    data: { aliveAt: new Date() },
    select: { id: true },
  });
  return rows.map(({ id }) => id);
}

export async function requestStop(database: Database, sessionId: string, id: string): Promise<void> {
  await database.turn.updateMany({ where: { id, sessionId, status: "running" }, data: { stopRequested: true } });
}

/** Writes the end of a turn that was left running, unless it has just been written. */
export async function endAbandoned(database: Database, turn: Turn): Promise<void> {
  await database.turn.updateMany({ where: { id: turn.id, status: "running" }, data: turnColumns(turn, null) });
}
