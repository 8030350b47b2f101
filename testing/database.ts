import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { type Database, openDatabase } from "@/lib/store/database";

export const PRISMA_FOLDER = path.join(import.meta.dirname, "..", "prisma");

/** Removed when the test ends. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(path.join(tmpdir(), "beatdebate-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** An empty, migrated database that lasts for one test. */
export async function temporaryDatabase(): Promise<Database> {
  const databaseUrl = `file:${path.join(temporaryFolder(), "test.db")}`;
  const database = await openDatabase({ databaseUrl, prismaFolder: PRISMA_FOLDER });
  onTestFinished(() => database.$disconnect());
  return database;
}
