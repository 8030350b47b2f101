import { PrismaPg } from "@prisma/adapter-pg";
import {
  DriverAdapterError,
  isDriverAdapterError,
  type SqlQuery,
  type SqlQueryable,
} from "@prisma/driver-adapter-utils";

/** Evens out two differences from SQLite, so that the rest of the store need not know which database it has. */
export class PostgresqlAdapter extends PrismaPg {
  override async connect(): ReturnType<PrismaPg["connect"]> {
    const adapter = evenedOut(await super.connect());
    const start = adapter.startTransaction.bind(adapter);
    adapter.startTransaction = (isolation) => start(isolation).then(evenedOut, asStorageFailure);
    return adapter;
  }
}

function evenedOut<T extends SqlQueryable>(queryable: T): T {
  const [query, execute] = [queryable.queryRaw.bind(queryable), queryable.executeRaw.bind(queryable)];
  queryable.queryRaw = (sql) => query(withoutNul(sql)).catch(asStorageFailure);
  queryable.executeRaw = (sql) => execute(withoutNul(sql)).catch(asStorageFailure);
  return queryable;
}

/** PostgreSQL's text cannot hold that character, and an id in a request may. */
function withoutNul(query: SqlQuery): SqlQuery {
  return { ...query, args: query.args.map((arg) => (typeof arg === "string" ? arg.replaceAll("\0", "\uFFFD") : arg)) };
}

/** The driver reports a dropped or timed-out connection as a plain error. */
function asStorageFailure(error: unknown): never {
  if (isDriverAdapterError(error)) throw error;
  throw new DriverAdapterError({ kind: "ConnectionClosed", originalMessage: String(error) });
}
