import { type Memory, memorySchema, type Profile, profileSchema } from "@/lib/contracts/memory";
import type { MemoryEvent } from "@/lib/memory/events";
import { step } from "@/lib/memory/memory";
import { learn } from "@/lib/memory/profile";
import { fromJson } from "./columns";
import type { Database, Queries } from "./database";
import { saveRating } from "./feedback";
import { lockSession, type SessionRef } from "./sessions";

export async function recall(database: Database, sessionId: string): Promise<{ memory: Memory; profile: Profile }> {
  const row = await database.session.findUniqueOrThrow({
    where: { id: sessionId },
    select: { memory: true, listener: { select: { profile: true } } },
  });
  return { memory: fromJson(memorySchema, row.memory), profile: fromJson(profileSchema, row.listener.profile) };
}

export function remember(database: Database, session: SessionRef, events: MemoryEvent[]): Promise<void> {
  return database.$transaction((queries) => applyEvents(queries, session, events));
}

/** Applies events to the Memory and Profile as they are now, so a rating given in mid-turn is not lost. */
export async function applyEvents(queries: Queries, session: SessionRef, events: MemoryEvent[]): Promise<void> {
  if (events.length === 0) return;
  const listener = { id: session.listenerId };
  const sessionRow = await lockSession(queries, session.id);
  const listenerRow = await queries.listener.update({ where: listener, data: { updatedAt: new Date() } });
  const settled: MemoryEvent[] = [];
  for (const event of events) {
    settled.push(event.type === "rate" ? { ...event, was: await saveRating(queries, session.id, event) } : event);
  }
  const memory = settled.reduce(step, fromJson(memorySchema, sessionRow.memory));
  const profile = settled.reduce(learn, fromJson(profileSchema, listenerRow.profile));
  await queries.session.updateMany({ where: { id: session.id }, data: { memory: JSON.stringify(memory) } });
  await queries.listener.updateMany({ where: listener, data: { profile: JSON.stringify(profile) } });
}
