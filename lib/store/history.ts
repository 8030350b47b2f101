import type { HistoryImport } from "@/lib/contracts/taste";
import { addUp } from "@/lib/memory/history";
import { type MarkedHistory, markedHistorySchema, withoutOverlap } from "@/lib/memory/overlap";
import { oneLine } from "@/lib/music/prose";
import { fromJson } from "./columns";
import type { Database, Queries } from "./database";

export function listImports(database: Database, listenerId: string): Promise<HistoryImport[]> {
  return database.historyImport.findMany({
    where: { listenerId },
    select: { id: true, label: true, plays: true, songs: true },
    orderBy: { createdAt: "asc" },
  });
}

export async function readImport(database: Database, listenerId: string, id: string): Promise<MarkedHistory | null> {
  const row = await database.historyImport.findFirst({ where: { listenerId, id }, select: { data: true } });
  return row && fromJson(markedHistorySchema, row.data);
}

/** `replaces` has the ids of the imports whose place it takes. */
export function saveImport(
  database: Database,
  listenerId: string,
  entry: HistoryImport,
  history: MarkedHistory,
  replaces: string[] = [entry.id],
): Promise<void> {
  const data = { ...entry, listenerId, label: oneLine(entry.label), data: JSON.stringify(history) };
  return changeImports(database, listenerId, async (queries) => {
    await queries.historyImport.deleteMany({ where: { listenerId, id: { in: replaces } } });
    await queries.historyImport.createMany({ data });
  });
}

export function deleteImport(database: Database, listenerId: string, id: string): Promise<void> {
  return changeImports(database, listenerId, (queries) =>
    queries.historyImport.deleteMany({ where: { listenerId, id } }),
  );
}

function changeImports(
  database: Database,
  listenerId: string,
  change: (queries: Queries) => Promise<unknown>,
): Promise<void> {
  return database.$transaction(async (queries) => {
    // Writing first holds the listener's row, so imports that arrive together all count.
    await queries.listener.updateMany({ where: { id: listenerId }, data: { updatedAt: new Date() } });
    await change(queries);
    await sumImports(queries, listenerId);
  });
}

/** Keeps the sum of the imports beside them, so that a turn reads one row. */
export async function sumImports(queries: Queries, listenerId: string): Promise<void> {
  const where = { listenerId };
  const rows = await queries.historyImport.findMany({ where, select: { data: true }, orderBy: { createdAt: "asc" } });
  const sum = addUp(withoutOverlap(rows.map((row) => fromJson(markedHistorySchema, row.data))));
  await queries.listeningHistory.deleteMany({ where });
  await queries.listeningHistory.createMany({ data: { listenerId, data: JSON.stringify(sum) } });
}
