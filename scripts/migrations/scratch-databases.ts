import { PGlite } from "@electric-sql/pglite";
import { PGLiteSocketServer } from "@electric-sql/pglite-socket";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { PrismaPg } from "@prisma/adapter-pg";
import type { SqlDriverAdapter } from "@prisma/driver-adapter-utils";
import type { Pool, QueryConfig, QueryResult } from "pg";
import type { Provider } from "@/lib/store/migration-files";

/** An empty database in memory, to replay migrations in. */
export type Scratch = { adapter: SqlDriverAdapter; close(): Promise<void> };

const TYPE_IDS = { char: 18, text: 25 };

export const SCRATCH_DATABASES: Record<Provider, () => Promise<Scratch>> = { sqlite, postgresql };

async function sqlite(): Promise<Scratch> {
  const adapter = await new PrismaLibSql({ url: ":memory:" }).connect();
  // The engine replays a migration as one raw query, of which libSQL would run only the first statement.
  const executeOne = adapter.executeRaw.bind(adapter);
  adapter.executeRaw = (query) =>
    query.args.length > 0 ? executeOne(query) : adapter.executeScript(query.sql).then(() => 0);
  return { adapter, close: () => adapter.dispose() };
}

/** PostgreSQL as WebAssembly, so that changing the schema takes no server. */
async function postgresql(): Promise<Scratch> {
  const db = await PGlite.create();
  const server = new PGLiteSocketServer({ db, host: "127.0.0.1", port: 0 });
  await server.start();
  const connectionString = `postgresql://postgres@${server.getServerConn()}/postgres`;
  const adapter = await new PrismaPg({ connectionString, max: 1 }).connect();
  readCharsAsText(adapter.underlyingDriver());
  async function close(): Promise<void> {
    await adapter.dispose();
    await server.stop();
    await db.close();
  }
  return { adapter, close };
}

/** The engine reads system tables that use the type "char", which the adapter does not know. */
function readCharsAsText(pool: Pool): void {
  const query = pool.query.bind(pool);
  async function retyping(config: QueryConfig): Promise<QueryResult> {
    const result = await query(config);
    for (const field of result.fields ?? []) if (field.dataTypeID === TYPE_IDS.char) field.dataTypeID = TYPE_IDS.text;
    return result;
  }
  pool.query = retyping as Pool["query"];
}
