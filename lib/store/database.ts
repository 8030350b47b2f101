import { isStorageFailure } from "./failures";
import type { Prisma, PrismaClient } from "./generated/client";
import { type Migration, type Provider, readMigrations } from "./migration-files";

export type Database = PrismaClient;
/** A database, or one transaction in it. */
export type Queries = Prisma.TransactionClient;

export type DatabaseOptions = {
  /** `file:` and an absolute path, or a `postgresql://` address. */
  databaseUrl: string;
  /** Holds the migrations. */
  prismaFolder: string;
};

/** What differs between the kinds of database. */
export type Backend = {
  database: Database;
  /** Names the database in errors. It holds no password. */
  place: string;
  cure: string;
  /** Connects, and applies those migrations that are new: all of them or none. */
  prepare(migrations: Migration[]): Promise<void>;
};

/** Each is loaded only when it is used. */
const BACKENDS: Record<Provider, (databaseUrl: string) => Promise<Backend>> = {
  sqlite: async (databaseUrl) => (await import("./sqlite")).sqlite(databaseUrl),
  postgresql: async (databaseUrl) => (await import("./postgresql")).postgresql(databaseUrl),
};

export function providerOf(databaseUrl: string): Provider {
  return databaseUrl.startsWith("file:") ? "sqlite" : "postgresql";
}

/** Opens the database, making or migrating it first where needed. Keep one for each process. */
export async function openDatabase({ databaseUrl, prismaFolder }: DatabaseOptions): Promise<Database> {
  const provider = providerOf(databaseUrl);
  const { database, place, cure, prepare } = await BACKENDS[provider](databaseUrl);
  try {
    await prepare(readMigrations(prismaFolder, provider));
    return database;
  } catch (error) {
    await database.$disconnect();
    if (!isStorageFailure(error)) throw error;
    throw new Error(`Cannot open ${place}. ${cure} ${error.message.trim().split("\n").at(-1)}`, { cause: error });
  }
}
