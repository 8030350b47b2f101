import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

export const PROVIDERS = ["sqlite", "postgresql"] as const;
export type Provider = (typeof PROVIDERS)[number];
export type Migration = { name: string; sql: string };

export const MIGRATION_FILE = "migration.sql";

export function migrationsFolder(prismaFolder: string, provider: Provider): string {
  return path.join(/* turbopackIgnore: true */ prismaFolder, "migrations", provider);
}

/** Oldest first. */
export function readMigrations(prismaFolder: string, provider: Provider): Migration[] {
  const folder = migrationsFolder(prismaFolder, provider);
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => ({ name, sql: readFileSync(path.join(folder, name, MIGRATION_FILE), "utf8") }));
}

/** A statement ends with a semicolon at the end of a line, as Prisma writes them. */
export function statementsOf(sql: string): string[] {
  return sql.split(/;[ \t]*$/m).filter((statement) => statement.replace(/^--.*/gm, "").trim());
}
