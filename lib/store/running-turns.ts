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

/** Says that the turn still runs. False when it should not: it was stopped or deleted. */
export async function keepAlive(database: Database, id: string): Promise<boolean> {
  const { count } = await database.turn.updateMany({
    where: { id, stopRequested: false },
    data: { aliveAt: new Date() },
  });
  return count > 0;
}

export async function requestStop(database: Database, sessionId: string, id: string): Promise<void> {
  await database.turn.updateMany({ where: { id, sessionId, status: "running" }, data: { stopRequested: true } });
}

/** Writes the end of another process's turn, unless that process has just done so. */
export async function endAbandoned(database: Database, turn: Turn): Promise<void> {
  await database.turn.updateMany({ where: { id: turn.id, status: "running" }, data: turnColumns(turn, null) });
}
