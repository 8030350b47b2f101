import type { Database } from "./database";
import type { Credential } from "./listeners";
import { mergeListeners } from "./merge-listeners";
import { hashOf, newSecret } from "./secrets";

/** Gives the code for a link. The listener's earlier code stops working. */
export async function createTransfer(database: Database, listenerId: string, expiresAt: Date): Promise<string> {
  const { secret, hash } = newSecret();
  const link = { hash, expiresAt };
  await database.listenerTransfer.upsert({ where: { listenerId }, create: { ...link, listenerId }, update: link });
  return secret;
}

/**
 * Spends the code, and gives the secret by which the browser is now that listener. Whatever it had as `known` comes
 * along. Null when the code is unknown, spent or too old.
 */
export function claimTransfer(database: Database, code: string, known: Credential | null): Promise<string | null> {
  const where = { hash: hashOf(code), expiresAt: { gt: new Date() } };
  return database.$transaction(async (queries) => {
    const transfer = await queries.listenerTransfer.findFirst({ where });
    // Of two claims at once, only one deletes the row.
    const { count } = await queries.listenerTransfer.deleteMany({ where });
    if (!transfer || count === 0) return null;
    if (known) {
      if (known.listenerId !== transfer.listenerId)
        await mergeListeners(queries, known.listenerId, transfer.listenerId);
      return known.secret;
    }
    const { secret, hash } = newSecret();
    await queries.listenerSecret.create({ data: { hash, listenerId: transfer.listenerId } });
    return secret;
  });
}
