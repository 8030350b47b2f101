import { rmSync } from "node:fs";
import type { Sql } from "@prisma/client/runtime/client";
import { z } from "zod";
import type { Database } from "./database";
import { connect, sqliteClient } from "./sqlite";
import { backupsOf, draftsOf, fileOf } from "./sqlite-files";

const checkpointSchema = z.tuple([z.object({ busy: z.coerce.number() })]);

/**
 * Deletes rows from the database and its backups. SQLite overwrites them, but may have left a stray copy of a short
 * one wherever it once rearranged a page. Only `rewrite` is sure to remove those, and it takes time with a large file.
 */
export async function eraseFromFiles(
  database: Database,
  databaseUrl: string,
  deletion: Sql,
  { rewrite }: { rewrite: boolean },
): Promise<void> {
  const file = fileOf(databaseUrl);
  const failures: unknown[] = [];
  for (const draft of draftsOf(file)) rmSync(draft, { force: true });
  // The backups go first, since after a crash the listener could not ask again. A broken one must not stop the rest.
  for (const backup of backupsOf(file)) {
    await eraseFromBackup(backup, deletion, rewrite).catch((cause: unknown) =>
      failures.push(new Error(`${backup} could not be cleaned. Delete it.`, { cause })),
    );
  }
  await database.$executeRaw(deletion);
  await flush(database, rewrite).catch((cause: unknown) =>
    failures.push(new Error(`${file} or its log could not be cleaned. Stop the server and VACUUM it.`, { cause })),
  );
  if (failures.length > 0)
    throw Object.assign(new AggregateError(failures, "Traces remain."), { name: "TracesRemain" });
}

async function eraseFromBackup(backup: string, deletion: Sql, rewrite: boolean): Promise<void> {
  const copy = sqliteClient(backup);
  try {
    await connect(copy);
    await copy.$executeRaw(deletion);
    await flush(copy, rewrite);
  } finally {
    await copy.$disconnect();
  }
}

/** Empties the write-ahead log, which holds earlier states of each page. */
async function flush(database: Database, rewrite: boolean): Promise<void> {
  if (rewrite) await database.$executeRaw`VACUUM`;
  const [{ busy }] = checkpointSchema.parse(await database.$queryRaw`PRAGMA wal_checkpoint(TRUNCATE)`);
  if (busy) throw new Error("Another program keeps reading the database.");
}
