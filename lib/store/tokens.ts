import { randomUUID } from "node:crypto";
import type { NewToken, Token } from "@/lib/contracts/me";
import { oneLine } from "@/lib/music/prose";
import type { Database } from "./database";
import { hashOf, newSecret } from "./secrets";

/** Tells a token for what it is, in a configuration file or to a secret scanner. */
const PREFIX = "beatdebate_";

export async function createToken(database: Database, listenerId: string, name: string): Promise<NewToken> {
  const id = randomUUID();
  const { secret, hash } = newSecret(PREFIX);
  await database.listenerToken.create({ data: { id, hash, listenerId, name: oneLine(name) } });
  return { id, token: secret };
}

export async function listTokens(database: Database, listenerId: string): Promise<Token[]> {
  const rows = await database.listenerToken.findMany({ where: { listenerId }, orderBy: { createdAt: "asc" } });
  return rows.map(({ id, name, createdAt, usedAt }) => ({
    id,
    name,
    createdAt: createdAt.toISOString(),
    usedAt: usedAt?.toISOString() ?? null,
  }));
}

/** False when the listener has no such token. */
export async function revokeToken(database: Database, listenerId: string, id: string): Promise<boolean> {
  const { count } = await database.listenerToken.deleteMany({ where: { id, listenerId } });
  return count > 0;
}

/** Notes the use, too. */
export async function listenerWithToken(database: Database, token: string): Promise<string | null> {
  const where = { hash: hashOf(token) };
  const found = await database.listenerToken.findUnique({ where, select: { listenerId: true } });
  if (found) await database.listenerToken.updateMany({ where, data: { usedAt: new Date() } });
  return found?.listenerId ?? null;
}
