import { correctionSchema, type Inspection } from "@/lib/contracts/admin";
import { traceSchema } from "@/lib/contracts/trace";
import { turnSchema } from "@/lib/contracts/turn";
import { fromJson } from "../columns";
import type { Database } from "../database";
import { readRatings } from "../feedback";
import { UNTITLED } from "../sessions";
import { versionOf } from "./corrections";

export async function inspectTurn(database: Database, id: string): Promise<Inspection | null> {
  const row = await database.turn.findUnique({
    where: { id },
    select: { data: true, trace: true, runner: true, correction: true, session: { select: { id: true, title: true } } },
  });
  if (!row) return null;
  return {
    turn: fromJson(turnSchema, row.data),
    trace: row.trace === null ? null : fromJson(traceSchema, row.trace),
    session: { id: row.session.id, title: row.session.title || UNTITLED },
    ratings: await readRatings(database, row.session.id),
    copied: row.runner === null,
    correctionVersion: versionOf(row.correction),
    correction: row.correction && fromJson(correctionSchema, row.correction.data).entities,
  };
}
