import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Backend, Database } from "./database";
import { PrismaClient } from "./generated/client";
import { LONGEST_MIGRATION_MS, migrate, pendingMigrations } from "./migrate";
import type { Migration } from "./migration-files";
import { BUSY_MS, SqliteAdapter } from "./sqlite-adapter";
import { backupName, draftName, fileOf, keepPrivate, OWNER_ONLY } from "./sqlite-files";

export function sqlite(databaseUrl: string): Backend {
  const file = fileOf(databaseUrl);
  mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  const database = sqliteClient(file);
  return {
    database,
    place: file,
    cure: "Check that it is a BeatDebate database, that it can be written, and that its disk has room.",
    prepare: (migrations) => prepare(database, file, migrations),
  };
}

export function sqliteClient(file: string): Database {
  return new PrismaClient({
    adapter: new SqliteAdapter(file),
    transactionOptions: { maxWait: BUSY_MS, timeout: BUSY_MS * 2 },
  });
}

/** Sets what lasts only as long as the connection. */
export async function connect(database: Database): Promise<void> {
  await database.$queryRawUnsafe(`PRAGMA busy_timeout = ${BUSY_MS}`);
  // Otherwise what is deleted stays readable in the file until its room is used again.
  await database.$queryRaw`PRAGMA secure_delete = ON`;
}

async function prepare(database: Database, file: string, migrations: Migration[]): Promise<void> {
  await connect(database);
  await database.$queryRaw`PRAGMA journal_mode = WAL`;
  await database.$queryRaw`PRAGMA synchronous = NORMAL`;
  const [next] = await pendingMigrations(database, migrations, file);
  keepPrivate(file);
  if (!next) return;
  if (next !== migrations[0]) await backUp(database, backupName(file, next.name));
  // A table is altered by copying and dropping it, which must not cascade. In a transaction this switch is ignored.
  await database.$executeRaw`PRAGMA foreign_keys = OFF`;
  await database.$transaction((queries) => migrate(queries, migrations, file), { timeout: LONGEST_MIGRATION_MS });
  await database.$executeRaw`PRAGMA foreign_keys = ON`;
}

/** The copy gets its name only once it is whole. */
async function backUp(database: Database, copy: string): Promise<void> {
  if (existsSync(copy)) return;
  const draft = draftName(copy);
  try {
    writeFileSync(draft, "", { mode: OWNER_ONLY });
    await database.$executeRaw`VACUUM INTO ${draft}`;
    renameSync(draft, copy);
  } finally {
    rmSync(draft, { force: true });
  }
}
