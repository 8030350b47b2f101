import { createHash } from "node:crypto";
import { z } from "zod";
import { DATA_STEPS } from "./data-steps";
import type { Queries } from "./database";
import { type Migration, statementsOf } from "./migration-files";

/** Prisma's own record, so that its tools can read it too. */
const CREATE_RECORD = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id TEXT PRIMARY KEY, checksum TEXT NOT NULL, migration_name TEXT NOT NULL, logs TEXT,
  started_at TIMESTAMPTZ NOT NULL DEFAULT CURRENT_TIMESTAMP, finished_at TIMESTAMPTZ, rolled_back_at TIMESTAMPTZ,
  applied_steps_count INTEGER NOT NULL DEFAULT 0
)`;

const appliedSchema = z.array(z.object({ name: z.string() }));

export const LONGEST_MIGRATION_MS = 30 * 60_000;

/** Those that the database lacks. `place` names it in the error when it has one that this version does not know. */
export async function pendingMigrations(queries: Queries, known: Migration[], place: string): Promise<Migration[]> {
  await queries.$executeRawUnsafe(CREATE_RECORD);
  const rows = await queries.$queryRaw`SELECT migration_name AS name FROM _prisma_migrations`;
  const applied = appliedSchema.parse(rows).map(({ name }) => name);
  if (!applied.every((name) => known.some((migration) => migration.name === name))) {
    throw new Error(`${place} was made by a newer BeatDebate. Update BeatDebate, or set DATABASE_URL to another.`);
  }
  return known.filter(({ name }) => !applied.includes(name));
}

/**
 * Call it in a transaction that keeps other processes out. Prisma's engine is not used, since it leaves a failed or
 * killed migration half done, and the database then never opens again.
 */
export async function migrate(queries: Queries, known: Migration[], place: string): Promise<void> {
  for (const { name, sql } of await pendingMigrations(queries, known, place)) {
    for (const statement of statementsOf(sql)) await queries.$executeRawUnsafe(statement);
    await DATA_STEPS[name]?.(queries);
    await queries.$executeRaw`INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
      VALUES (${name}, ${checksumOf(sql)}, ${name}, CURRENT_TIMESTAMP, 1)`;
  }
}

export function checksumOf(sql: string): string {
  return createHash("sha256").update(sql.replaceAll("\r\n", "\n")).digest("hex");
}
