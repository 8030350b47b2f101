import type { Backend, Database } from "./database";
import { PrismaClient } from "./generated/postgresql/client";
import { LONGEST_MIGRATION_MS, migrate } from "./migrate";
import type { Migration } from "./migration-files";
import { PostgresqlAdapter } from "./postgresql-adapter";

const CONNECT_MS = 10_000;
const TRANSACTION_MS = 40_000;
/** Any number, as long as all instances use the same. */
const MIGRATION_LOCK = 72_707_369;

export function postgresql(databaseUrl: string): Backend {
  const client = new PrismaClient({
    adapter: new PostgresqlAdapter({ connectionString: databaseUrl, connectionTimeoutMillis: CONNECT_MS }),
    transactionOptions: { maxWait: CONNECT_MS, timeout: TRANSACTION_MS },
  });
  // Both clients come from one schema. This one only adds options, which portable code must not use.
  const database = client as unknown as Database;
  const { host, pathname } = new URL(databaseUrl);
  const place = `PostgreSQL's ${host}${pathname}`;
  return {
    database,
    place,
    cure: "Check DATABASE_URL, that the server is running, and that the database exists and may be written.",
    prepare: (migrations) => prepare(database, place, migrations),
  };
}

function prepare(database: Database, place: string, migrations: Migration[]): Promise<void> {
  return database.$transaction(
    async (queries) => {
      // Instances that start together take turns.
      await queries.$executeRaw`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`;
      await migrate(queries, migrations, place);
    },
    { timeout: LONGEST_MIGRATION_MS },
  );
}
