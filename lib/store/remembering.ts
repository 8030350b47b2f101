import { type Memory, memorySchema, type Profile, profileSchema } from "@/lib/contracts/memory";
import type { MemoryEvent } from "@/lib/memory/events";
import { step } from "@/lib/memory/memory";
import { learn } from "@/lib/memory/profile";
import { fromJson } from "./columns";
import type { Database, Queries } from "./database";
import { saveRating } from "./feedback";
import type { SessionRef } from "./sessions";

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
  const [ofSession, ofListener] = [{ where: { id: session.id } }, { where: { id: session.listenerId } }];
  // Reading by writing holds both rows until the transaction ends, so no other instance's change is lost.
  const data = { updatedAt: new Date() };
  const sessionRow = await queries.session.update({ ...ofSession, data, select: { memory: true } });
  const listenerRow = await queries.listener.update({ ...ofListener, data, select: { profile: true } });
  const settled: MemoryEvent[] = [];
  for (const event of events) {
    settled.push(event.type === "rate" ? { ...event, was: await saveRating(queries, session, event) } : event);
  }
  const memory = settled.reduce(step, fromJson(memorySchema, sessionRow.memory));
  const profile = JSON.stringify(settled.reduce(learn, fromJson(profileSchema, listenerRow.profile)));
  await queries.session.updateMany({ ...ofSession, data: { memory: JSON.stringify(memory) } });
  if (profile !== listenerRow.profile) await queries.listener.updateMany({ ...ofListener, data: { profile } });
}
