import { cpSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { join, raw } from "@prisma/client/runtime/client";
import { z } from "zod";
import { type Database, providerOf } from "@/lib/store/database";
import { migrationsFolder, readMigrations } from "@/lib/store/migration-files";
import { openDatabase } from "@/lib/store/open-database";
import { PRISMA_FOLDER, temporaryFolder } from "./database";

const rowSchema = z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()]));
export type Tables = Record<string, z.infer<typeof rowSchema>[]>;

const fixtureSchema = z.object({
  /** Session ids, and the track ids of each playlist as that version gave it, by the session's title. */
  sessions: z.record(z.string(), z.string()),
  playlists: z.record(z.string(), z.array(z.string())),
  /** Each listener's cookie, by their id. */
  secrets: z.record(z.string(), z.string()),
  tables: z.record(z.string(), z.array(rowSchema)),
});

/** The rows that version 0.2.0 wrote for a few conversations, which between them use all that format 1 can hold. */
export function readFormat1(): z.infer<typeof fixtureSchema> {
  const packed = readFileSync(path.join(import.meta.dirname, "format-1.json.br"));
  return fixtureSchema.parse(JSON.parse(brotliDecompressSync(packed).toString()));
}

/** Opens a database as version 0.2.0 does, with its one migration. */
export function openAsFormat1(databaseUrl: string): Promise<Database> {
  const [prismaFolder, provider] = [temporaryFolder(), providerOf(databaseUrl)];
  cpSync(PRISMA_FOLDER, prismaFolder, { recursive: true });
  for (const { name } of readMigrations(prismaFolder, provider).slice(1)) {
    rmSync(path.join(migrationsFolder(prismaFolder, provider), name), { recursive: true });
  }
  return openDatabase({ databaseUrl, prismaFolder });
}

export async function writeFormat1(databaseUrl: string, tables: Tables): Promise<void> {
  const database = await openAsFormat1(databaseUrl);
  for (const [table, rows] of Object.entries(tables)) {
    for (const row of rows) {
      const columns = Object.keys(row).map((column) => raw(`"${column}"`));
      const values = Object.entries(row).map(([column, value]) => (/At$/.test(column) ? new Date(`${value}`) : value));
      await database.$executeRaw`INSERT INTO ${raw(`"${table}"`)} (${join(columns)}) VALUES (${join(values)})`;
    }
  }
  await database.$disconnect();
}
