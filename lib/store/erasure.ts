import { join, type Sql, sqltag as sql } from "@prisma/client/runtime/client";
import { type Database, providerOf } from "./database";

/** The database, and where its files are. */
export type Storage = { database: Database; settings: { databaseUrl: string } };

/** Every other table cascades from the listener's row. */
export async function eraseListener(storage: Storage, listenerId: string): Promise<void> {
  const merged = await storage.database.mergedListener.findMany({ where: { listenerId } });
  const ids = [listenerId, ...merged.map(({ id }) => id)];
  await erase(storage, sql`DELETE FROM "Listener" WHERE "id" IN (${join(ids)})`, { rewrite: true });
}

export function eraseSession(storage: Storage, id: string): Promise<void> {
  return erase(storage, sql`DELETE FROM "Session" WHERE "id" = ${id}`, { rewrite: false });
}

/** `deletion` runs on the backups too, so it must hold for the schema of every earlier version. */
async function erase({ database, settings }: Storage, deletion: Sql, options: { rewrite: boolean }): Promise<void> {
  if (providerOf(settings.databaseUrl) === "sqlite") {
    const { eraseFromFiles } = await import("./sqlite-erasure");
    await eraseFromFiles(database, settings.databaseUrl, deletion, options);
  } else {
    await database.$executeRaw(deletion);
  }
}
