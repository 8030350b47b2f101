import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { MigrationList } from "@prisma/schema-engine-wasm";

const LOCK_FILE = "migration_lock.toml";
export const MIGRATION_FILE = "migration.sql";

export function readSchema(prismaFolder: string): string {
  return readFileSync(path.join(prismaFolder, "schema.prisma"), "utf8");
}

export function migrationsFolder(prismaFolder: string): string {
  return path.join(prismaFolder, "migrations", "sqlite");
}

/** Oldest first. */
export function migrationNames(prismaFolder: string): string[] {
  return readdirSync(migrationsFolder(prismaFolder), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort();
}

export function readMigrations(prismaFolder: string): MigrationList {
  const baseDir = migrationsFolder(prismaFolder);
  const read = (...parts: string[]): string => readFileSync(path.join(baseDir, ...parts), "utf8");
  return {
    baseDir,
    shadowDbInitScript: "",
    lockfile: { path: LOCK_FILE, content: read(LOCK_FILE) },
    migrationDirectories: migrationNames(prismaFolder).map((name) => ({
      path: name,
      migrationFile: { path: MIGRATION_FILE, content: { tag: "ok", value: read(name, MIGRATION_FILE) } },
    })),
  };
}
