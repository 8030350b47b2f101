import { mkdirSync } from "node:fs";
import path from "node:path";
import { isStorageFailure } from "./failures";
import { type Prisma, PrismaClient } from "./generated/client";
import { migrate } from "./migrate";
import { SqliteAdapter } from "./sqlite-adapter";

export type Database = PrismaClient;
/** A database, or one transaction in it. */
export type Queries = Prisma.TransactionClient;

export type DatabaseOptions = {
  /** `file:` and an absolute path. */
  databaseUrl: string;
  /** Holds the schema and its migrations. */
  prismaFolder: string;
};

/** How long a write waits for another process's, such as an import's. */
const BUSY_MS = 20_000;

/** Opens the database, making or migrating it first where needed. Keep one for each process. */
export async function openDatabase({ databaseUrl, prismaFolder }: DatabaseOptions): Promise<Database> {
  const file = databaseUrl.replace(/^file:/, "");
  mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  const database = new PrismaClient({
    adapter: new SqliteAdapter(file),
    transactionOptions: { maxWait: BUSY_MS, timeout: BUSY_MS * 2 },
  });
  try {
    await database.$queryRawUnsafe(`PRAGMA busy_timeout = ${BUSY_MS}`);
    await database.$queryRaw`PRAGMA journal_mode = WAL`;
    await database.$queryRaw`PRAGMA synchronous = NORMAL`;
    await migrate(database, file, prismaFolder);
    return database;
  } catch (error) {
    await database.$disconnect();
    if (!isStorageFailure(error)) throw error;
    const cause = error.message.trim().split("\n").at(-1);
    throw new Error(`Cannot open ${file}. Check that it is a BeatDebate database and can be written. ${cause}`, {
      cause: error,
    });
  }
}
