import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { inject, onTestFinished } from "vitest";
import type { Database } from "@/lib/store/database";
import { migrationsFolder, type Provider, readMigrations } from "@/lib/store/migration-files";
import { openDatabase } from "@/lib/store/open-database";
import { createPostgresqlDatabase } from "./postgresql";

declare module "vitest" {
  interface ProvidedContext {
    provider: Provider;
  }
}

/** The kind of database that this run of the tests uses. */
export const PROVIDER = inject("provider");
export const PRISMA_FOLDER = path.join(import.meta.dirname, "..", "prisma");

/** Removed when the test ends. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(path.join(tmpdir(), "beatdebate-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Where a new database may live for one test. */
export async function temporaryDatabaseUrl(): Promise<string> {
  if (PROVIDER === "sqlite") return `file:${path.join(temporaryFolder(), "test.db")}`;
  const { url, drop } = await createPostgresqlDatabase();
  onTestFinished(drop);
  return url;
}

/** An empty, migrated database that lasts for one test. */
export async function temporaryDatabase(): Promise<Database> {
  const database = await openDatabase({ databaseUrl: await temporaryDatabaseUrl(), prismaFolder: PRISMA_FOLDER });
  onTestFinished(() => database.$disconnect());
  return database;
}

/** An empty database that lacks this migration and all later ones, until `upgrade` closes it and opens it anew. */
export async function databaseBefore(number: string): Promise<{ old: Database; upgrade(): Promise<Database> }> {
  const [databaseUrl, prismaFolder] = [await temporaryDatabaseUrl(), temporaryFolder()];
  cpSync(PRISMA_FOLDER, prismaFolder, { recursive: true });
  for (const { name } of readMigrations(prismaFolder, PROVIDER).filter(({ name }) => name >= number)) {
    rmSync(path.join(migrationsFolder(prismaFolder, PROVIDER), name), { recursive: true });
  }
  const old = await openDatabase({ databaseUrl, prismaFolder });
  async function upgrade(): Promise<Database> {
    await old.$disconnect();
    const database = await openDatabase({ databaseUrl, prismaFolder: PRISMA_FOLDER });
    onTestFinished(() => database.$disconnect());
    return database;
  }
  return { old, upgrade };
}
