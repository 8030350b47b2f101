import { pathToFileURL } from "node:url";
import { PrismaLibSql } from "@prisma/adapter-libsql";

type Client = ReturnType<PrismaLibSql["createClient"]>;
type Transaction = Awaited<ReturnType<Client["transaction"]>>;

/**
 * The stock adapter opens a connection for each transaction and leaves it to the garbage collector.
 * It already holds a lock for the length of a transaction, so one connection serves them all.
 */
export class SqliteAdapter extends PrismaLibSql {
  constructor(file: string) {
    super({ url: pathToFileURL(file).href });
  }

  override createClient(config: Parameters<PrismaLibSql["createClient"]>[0]): Client {
    const client = super.createClient(config);
    client.transaction = (): Promise<Transaction> => begin(client);
    return client;
  }
}

async function begin(client: Client): Promise<Transaction> {
  await client.execute("BEGIN IMMEDIATE");
  const rollback = async (): Promise<void> => {
    // After some failures, such as a full disk, SQLite has rolled back already.
    await client.execute("ROLLBACK").catch((error: Error) => {
      if (!error.message.includes("no transaction is active")) throw error;
    });
  };
  const commit = async (): Promise<void> => {
    await client.execute("COMMIT").catch(async (error: unknown) => {
      await rollback();
      throw error;
    });
  };
  const used: Pick<Transaction, "execute" | "commit" | "rollback"> = {
    execute: (statement) => client.execute(statement),
    commit,
    rollback,
  };
  return used as Transaction;
}
