import type { HistoryImport } from "@/lib/contracts/taste";
import { addUp } from "@/lib/memory/history";
import { type MarkedHistory, markedHistorySchema, withoutOverlap } from "@/lib/memory/overlap";
import { oneLine } from "@/lib/music/prose";
import { fromJson } from "./columns";
import type { Database, Queries } from "./database";
import { currentListenerId } from "./listeners";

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

/** `replaces` has the ids of the imports whose place it takes. False when the listener has been deleted. */
export function saveImport(
  database: Database,
  listenerId: string,
  entry: HistoryImport,
  history: MarkedHistory,
  replaces: string[] = [entry.id],
): Promise<boolean> {
  const data = { ...entry, label: oneLine(entry.label), data: JSON.stringify(history) };
  return changeImports(database, listenerId, async (queries, owner) => {
    await queries.historyImport.deleteMany({ where: { listenerId: owner, id: { in: replaces } } });
    await queries.historyImport.createMany({ data: { ...data, listenerId: owner } });
  });
}

export async function deleteImport(database: Database, listenerId: string, id: string): Promise<void> {
  await changeImports(database, listenerId, (queries, owner) =>
    queries.historyImport.deleteMany({ where: { listenerId: owner, id } }),
  );
}

function changeImports(
  database: Database,
  listenerId: string,
  change: (queries: Queries, owner: string) => Promise<unknown>,
): Promise<boolean> {
  return database.$transaction(async (queries) => {
    const owner = await holdOwner(queries, listenerId);
    if (owner === null) return false;
    await change(queries, owner);
    await sumImports(queries, owner);
    return true;
  });
}

/** Writing first holds the listener's row, so imports that arrive together all count, and a move waits for them. */
async function holdOwner(queries: Queries, id: string): Promise<string | null> {
  const { count } = await queries.listener.updateMany({ where: { id }, data: { updatedAt: new Date() } });
  if (count > 0) return id;
  const current = await currentListenerId(queries, id);
  return current === id ? null : holdOwner(queries, current);
}

/** Keeps the sum of the imports beside them, so that a turn reads one row. */
export async function sumImports(queries: Queries, listenerId: string): Promise<void> {
  const where = { listenerId };
  const rows = await queries.historyImport.findMany({ where, select: { data: true }, orderBy: { createdAt: "asc" } });
  const sum = addUp(withoutOverlap(rows.map((row) => fromJson(markedHistorySchema, row.data))));
  await queries.listeningHistory.deleteMany({ where });
  await queries.listeningHistory.createMany({ data: { listenerId, data: JSON.stringify(sum) } });
}
