import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { isDriverAdapterError } from "@prisma/driver-adapter-utils";

type Client = ReturnType<PrismaLibSql["createClient"]>;
type Transaction = Awaited<ReturnType<Client["transaction"]>>;
type Statement = Parameters<Transaction["execute"]>[0];
type Connection = Awaited<ReturnType<PrismaLibSql["connect"]>>;

/** How long a write waits for another connection's, such as an import's. */
export const BUSY_MS = 20_000;
const RETRY_MS = 10;
const WRITE = /^\s*(?:INSERT|UPDATE|DELETE)\b/i;

/**
 * The stock adapter opens a connection for each transaction and leaves it to the garbage collector.
 * It already holds a lock for the length of a transaction, so one connection serves them all.
 */
export class SqliteAdapter extends PrismaLibSql {
  constructor(private readonly file: string) {
    super({ url: pathToFileURL(file).href });
  }

  /** SQLite would wait for a lock with the whole thread. Waiting out here lets reads and all else go on. */
  override async connect(): Promise<Connection> {
    const connection = await super.connect();
    connection.queryRaw = whenUnlocked(connection.queryRaw.bind(connection));
    connection.executeRaw = whenUnlocked(connection.executeRaw.bind(connection));
    connection.startTransaction = whenUnlocked(connection.startTransaction.bind(connection));
    return connection;
  }

  override createClient(config: Parameters<PrismaLibSql["createClient"]>[0]): Client {
    const client = super.createClient(config);
    const execute = client.execute.bind(client);
    const checkFile = watchFile(this.file);
    client.execute = async (statement: Statement) => {
      checkFile();
      if (WRITE.test(typeof statement === "string" ? statement : statement.sql)) await failIfLocked(client);
      return execute(statement);
    };
    client.transaction = async () => {
      checkFile();
      await failIfLocked(client);
      return begin(execute);
    };
    return client;
  }
}

function whenUnlocked<Input extends unknown[], Output>(
  attempt: (...input: Input) => Promise<Output>,
): (...input: Input) => Promise<Output> {
  return async (...input) => {
    for (const deadline = Date.now() + BUSY_MS; ; await sleep(RETRY_MS)) {
      try {
        return await attempt(...input);
      } catch (error) {
        // That is the stock adapter's name for a locked database.
        const isLocked = isDriverAdapterError(error) && error.cause.kind === "SocketTimeout";
        if (!isLocked || Date.now() > deadline) throw error;
      }
    }
  };
}

/** As a script, since libSQL leaves a refused statement open, and its connection then never sees newer data. */
async function failIfLocked(client: Client): Promise<void> {
  try {
    await client.executeMultiple("PRAGMA busy_timeout = 0; BEGIN IMMEDIATE; ROLLBACK");
  } finally {
    await client.executeMultiple(`PRAGMA busy_timeout = ${BUSY_MS}`);
  }
}

/** SQLite would go on writing to a file that has been deleted or replaced, and all of that would be lost. */
function watchFile(file: string): () => void {
  const inode = (): bigint | undefined => statSync(file, { bigint: true, throwIfNoEntry: false })?.ino;
  const opened = inode();
  return () => {
    if (inode() === opened) return;
    const message = `${file} was deleted, moved or replaced. Put it back, or restart to use what is there now.`;
    throw Object.assign(new Error(message), { name: "SqliteFileLost" });
  };
}

async function begin(execute: Transaction["execute"]): Promise<Transaction> {
  await execute("BEGIN IMMEDIATE");
  const rollback = async (): Promise<void> => {
    // After some failures, such as a full disk, SQLite has rolled back already.
    await execute("ROLLBACK").catch((error: Error) => {
      if (!error.message.includes("no transaction is active")) throw error;
    });
  };
  const commit = async (): Promise<void> => {
    await execute("COMMIT").catch(async (error: unknown) => {
      await rollback();
      throw error;
    });
  };
  const used: Pick<Transaction, "execute" | "commit" | "rollback"> = { execute, commit, rollback };
  return used as Transaction;
}
