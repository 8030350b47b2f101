import { type Backend, type Database, providerOf } from "./database";
import { isStorageFailure } from "./failures";
import { type Provider, readMigrations } from "./migration-files";

export type DatabaseOptions = {
  /** `file:` and an absolute path, or a `postgresql://` address. */
  databaseUrl: string;
  /** Holds the migrations. */
  prismaFolder: string;
};

/** Each is loaded only when it is used. */
const BACKENDS: Record<Provider, (databaseUrl: string) => Promise<Backend>> = {
  sqlite: async (databaseUrl) => (await import("./sqlite")).sqlite(databaseUrl),
  postgresql: async (databaseUrl) => (await import("./postgresql")).postgresql(databaseUrl),
};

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
