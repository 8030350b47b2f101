import { existsSync } from "node:fs";
import { z } from "zod";
import type { PrismaClient } from "./generated/client";
import { NO_FILTERS, openSchemaEngine } from "./schema-engine";
import { migrationNames, readMigrations } from "./schema-files";
import { SqliteAdapter } from "./sqlite-adapter";

const namesSchema = z.array(z.object({ name: z.string() }));

/** Brings a SQLite file up to this version's schema. */
export async function migrate(database: PrismaClient, file: string, prismaFolder: string): Promise<void> {
  const known = migrationNames(prismaFolder);
  const applied = await appliedMigrations(database);
  if (applied.some((name) => !known.includes(name))) {
    throw new Error(`${file} was made by a newer BeatDebate. Update BeatDebate, or move that file away.`);
  }
  if (applied.length === known.length) return;
  if (applied.length > 0) await backUp(database, `${file}.before-${known[applied.length]}`);
  const engine = await openSchemaEngine(new SqliteAdapter(file), prismaFolder);
  await engine.applyMigrations({ migrationsList: readMigrations(prismaFolder), filters: NO_FILTERS });
}

async function appliedMigrations(database: PrismaClient): Promise<string[]> {
  const tables = await database.$queryRaw`SELECT name FROM sqlite_master WHERE name = '_prisma_migrations'`;
  if (namesSchema.parse(tables).length === 0) return [];
  const rows =
    await database.$queryRaw`SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL`;
  return namesSchema.parse(rows).map((row) => row.name);
}

/** A failed migration is not rolled back, so the copy from before the first attempt is the one to keep. */
async function backUp(database: PrismaClient, copy: string): Promise<void> {
  if (!existsSync(copy)) await database.$executeRaw`VACUUM INTO ${copy}`;
}
