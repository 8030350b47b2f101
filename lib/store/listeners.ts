import { randomUUID } from "node:crypto";
import { type History, historySchema } from "@/lib/contracts/memory";
import { emptyProfile } from "@/lib/memory/profile";
import { fromJson } from "./columns";
import type { Database } from "./database";
import { hashOf, newSecret } from "./secrets";

const LOCAL_LISTENER = "local";

export async function createListener(database: Database): Promise<{ id: string; secret: string }> {
  const id = randomUUID();
  const { secret, hash } = newSecret();
  await database.listener.create({
    data: { id, profile: JSON.stringify(emptyProfile()), secrets: { create: { hash } } },
  });
  return { id, secret };
}

export async function listenerWithSecret(database: Database, secret: string): Promise<string | null> {
  const found = await database.listenerSecret.findUnique({ where: { hash: hashOf(secret) } });
  return found?.listenerId ?? null;
}

/** The listener that commands act as. It has no secret, so no browser can be it. */
export async function localListener(database: Database): Promise<string> {
  await database.listener.upsert({
    where: { id: LOCAL_LISTENER },
    create: { id: LOCAL_LISTENER, profile: JSON.stringify(emptyProfile()) },
    update: { updatedAt: new Date() },
  });
  return LOCAL_LISTENER;
}

export async function readHistory(database: Database, listenerId: string): Promise<History> {
  const row = await database.listeningHistory.findUnique({ where: { listenerId } });
  return fromJson(historySchema, row?.data ?? "{}");
}
