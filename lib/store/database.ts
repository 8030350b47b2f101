import type { Prisma, PrismaClient } from "./generated/client";
import type { Migration, Provider } from "./migration-files";

export type Database = PrismaClient;
/** A database, or one transaction in it. */
export type Queries = Prisma.TransactionClient;

/** What differs between the kinds of database. */
export type Backend = {
  database: Database;
  /** Names the database in errors. It holds no password. */
  place: string;
  cure: string;
  /** Connects, and applies those migrations that are new: all of them or none. */
  prepare(migrations: Migration[]): Promise<void>;
};

export function providerOf(databaseUrl: string): Provider {
  return databaseUrl.startsWith("file:") ? "sqlite" : "postgresql";
}
