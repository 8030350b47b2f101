import { chmodSync, readdirSync, statSync } from "node:fs";
import path from "node:path";

export const OWNER_ONLY = 0o600;
const OTHERS = 0o077;

export function fileOf(databaseUrl: string): string {
  return databaseUrl.replace(/^file:/, "");
}

export function backupName(file: string, migration: string): string {
  return `${file}.before-${migration}`;
}

/** What a backup is called until it is whole. */
export function draftName(backup: string): string {
  return `${backup}.${crypto.randomUUID()}`;
}

export function backupsOf(file: string): string[] {
  return companionsOf(file, /^\.before-\d{4}_[^.]*(?<!-wal|-shm|-journal)$/);
}

/** Those that a killed process left behind. */
export function draftsOf(file: string): string[] {
  return companionsOf(file, /^\.before-\d{4}_[^.]*\.[\da-f-]{36}(-journal)?$/);
}

/** Closes the database, its log and its backups to other users. SQLite gives a new log the mode of the database. */
export function keepPrivate(file: string): void {
  for (const each of [...companionsOf(file, /^(-wal|-shm)?$/), ...backupsOf(file), ...draftsOf(file)]) {
    const mode = statSync(each, { throwIfNoEntry: false })?.mode ?? 0;
    try {
      if (mode & OTHERS) chmodSync(each, mode & ~OTHERS);
    } catch (error) {
      // Some file systems have no modes, and the database works there all the same.
      process.emitWarning(`Other users may be able to read ${each}. Move it or change its mode. ${error}`);
    }
  }
}

function companionsOf(file: string, ending: RegExp): string[] {
  const [folder, name] = [path.dirname(file), path.basename(file)];
  return readdirSync(/* turbopackIgnore: true */ folder)
    .filter((other) => other.startsWith(name) && ending.test(other.slice(name.length)))
    .map((other) => path.join(/* turbopackIgnore: true */ folder, other));
}
