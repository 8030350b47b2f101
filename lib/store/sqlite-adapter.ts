import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { PrismaLibSql } from "@prisma/adapter-libsql";

type Client = ReturnType<PrismaLibSql["createClient"]>;
type Transaction = Awaited<ReturnType<Client["transaction"]>>;
type Statement = Parameters<Transaction["execute"]>[0];

/**
 * The stock adapter opens a connection for each transaction and leaves it to the garbage collector.
 * It already holds a lock for the length of a transaction, so one connection serves them all.
 */
export class SqliteAdapter extends PrismaLibSql {
  constructor(private readonly file: string) {
    super({ url: pathToFileURL(file).href });
  }

  override createClient(config: Parameters<PrismaLibSql["createClient"]>[0]): Client {
    const client = super.createClient(config);
    const execute = client.execute.bind(client);
    const checkFile = watchFile(this.file);
    client.execute = async (statement: Statement) => {
      checkFile();
      return execute(statement);
    };
    client.transaction = async () => {
      checkFile();
      return begin(execute);
    };
    return client;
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
