import type { Database } from "./database";
import { hashOf, newSecret } from "./secrets";

/** Gives the code for a link. The listener's earlier code stops working. */
export async function createTransfer(database: Database, listenerId: string, expiresAt: Date): Promise<string> {
  const { secret, hash } = newSecret();
  const link = { hash, expiresAt };
  await database.listenerTransfer.upsert({ where: { listenerId }, create: { ...link, listenerId }, update: link });
  return secret;
}

/** Spends the code on a new browser secret. Null when it is unknown, spent or too old. */
export function claimTransfer(database: Database, code: string): Promise<string | null> {
  const where = { hash: hashOf(code), expiresAt: { gt: new Date() } };
  return database.$transaction(async (queries) => {
    const transfer = await queries.listenerTransfer.findFirst({ where });
    // Of two claims at once, only one deletes the row.
    const { count } = await queries.listenerTransfer.deleteMany({ where });
    if (!transfer || count === 0) return null;
    const { secret, hash } = newSecret();
    await queries.listenerSecret.create({ data: { hash, listenerId: transfer.listenerId } });
    return secret;
  });
}
