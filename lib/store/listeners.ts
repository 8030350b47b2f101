import { randomUUID } from "node:crypto";
import { type ListenerChange, LOCAL_LISTENER } from "@/lib/contracts/listeners";
import { type Admission, admissionSchema } from "@/lib/contracts/me";
import { type History, historySchema } from "@/lib/contracts/memory";
import { emptyProfile } from "@/lib/memory/profile";
import { fromJson } from "./columns";
import type { Database, Queries } from "./database";
import { hashOf, newSecret } from "./secrets";

const COMMANDS_ROW = 1;

/** A listener, and what one browser proves it with. */
export type Credential = { listenerId: string; secret: string };

export async function createListener(queries: Queries, admission: Admission): Promise<Credential> {
  const id = randomUUID();
  const { secret, hash } = newSecret();
  await queries.listener.create({
    data: { id, admission, profile: JSON.stringify(emptyProfile()), secrets: { create: { hash } } },
  });
  return { listenerId: id, secret };
}

/** The first of these secrets that is a listener's here. The others may be other instances'. */
export async function findCredential(queries: Queries, secrets: string[]): Promise<Credential | null> {
  if (secrets.length === 0) return null;
  const rows = await queries.listenerSecret.findMany({ where: { hash: { in: secrets.map(hashOf) } } });
  const known = secrets.flatMap((secret) =>
    rows.filter(({ hash }) => hash === hashOf(secret)).map(({ listenerId }) => ({ listenerId, secret })),
  );
  return known[0] ?? null;
}

/** Null when there is no such listener. */
export async function admissionOf(queries: Queries, id: string): Promise<Admission | null> {
  const row = await queries.listener.findUnique({ where: { id }, select: { admission: true } });
  return row && admissionSchema.parse(row.admission);
}

/** The same id, unless that listener has moved in with another. */
export async function currentListenerId(queries: Queries, id: string): Promise<string> {
  return (await queries.mergedListener.findUnique({ where: { id } }))?.listenerId ?? id;
}

/** The listener that commands act as: the one whom the admin chose, or else one that they have to themselves. */
export async function commandListener(database: Database): Promise<string> {
  const chosen = await database.commandListener.findFirst();
  if (chosen) return chosen.listenerId;
  await database.listener.upsert({
    where: { id: LOCAL_LISTENER },
    create: { id: LOCAL_LISTENER, admission: "invited", profile: JSON.stringify(emptyProfile()) },
    update: { updatedAt: new Date() },
  });
  return LOCAL_LISTENER;
}

export function changeListener(database: Database, listenerId: string, change: ListenerChange): Promise<void> {
  const { admission, commands } = change;
  return database.$transaction(async (queries) => {
    if (admission) await queries.listener.updateMany({ where: { id: listenerId }, data: { admission } });
    if (commands === false) await queries.commandListener.deleteMany({ where: { listenerId } });
    if (commands) {
      const id = COMMANDS_ROW;
      await queries.commandListener.upsert({ where: { id }, create: { id, listenerId }, update: { listenerId } });
    }
  });
}

export async function readHistory(database: Database, listenerId: string): Promise<History> {
  const row = await database.listeningHistory.findUnique({ where: { listenerId } });
  return fromJson(historySchema, row?.data ?? "{}");
}
