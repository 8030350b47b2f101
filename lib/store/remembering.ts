import { type Memory, memorySchema, type Profile, profileSchema } from "@/lib/contracts/memory";
import type { MemoryEvent } from "@/lib/memory/events";
import { step } from "@/lib/memory/memory";
import { learn } from "@/lib/memory/profile";
import { fromJson } from "./columns";
import type { Database, Queries } from "./database";
import { ratingOf, saveRating } from "./feedback";
import type { SessionRef } from "./sessions";

export async function recall(database: Database, sessionId: string): Promise<{ memory: Memory; profile: Profile }> {
  const row = await database.session.findUniqueOrThrow({
    where: { id: sessionId },
    select: { memory: true, listener: { select: { profile: true } } },
  });
  return { memory: fromJson(memorySchema, row.memory), profile: fromJson(profileSchema, row.listener.profile) };
}

export function remember(database: Database, sessionId: string, events: MemoryEvent[]): Promise<void> {
  return database.$transaction((queries) => applyEvents(queries, sessionId, events));
}

/** Applies events to the Memory and Profile as they are now, so a rating given in mid-turn is not lost. */
export async function applyEvents(queries: Queries, sessionId: string, events: MemoryEvent[]): Promise<void> {
  if (events.length === 0) return;
  const session = await changeMemory(queries, sessionId, events);
  await changeProfile(queries, session.listenerId, async () => {
    const lessons: MemoryEvent[] = [];
    for (const event of events) {
      lessons.push(...(event.type === "rate" ? await saveRating(queries, session, event) : [event]));
    }
    return lessons;
  });
}

/** Gives the session with its owner as of now, who may have moved in with another since the turn began. */
export async function changeMemory(queries: Queries, id: string, events: MemoryEvent[]): Promise<SessionRef> {
  // Reading by writing holds the row until the transaction ends, so no other instance's change is lost.
  const { memory, listenerId } = await queries.session.update({
    where: { id },
    data: { updatedAt: new Date() },
    select: { memory: true, listenerId: true },
  });
  let changed = fromJson(memorySchema, memory);
  for (const event of events) {
    // A rating may replace one from another session, which only the database knows of.
    changed = step(
      changed,
      event.type === "rate" ? { ...event, was: await ratingOf(queries, listenerId, event.track.id) } : event,
    );
  }
  await queries.session.updateMany({ where: { id }, data: { memory: JSON.stringify(changed) } });
  return { id, listenerId };
}

/** Holds the listener's row in the same way while `change` runs, then learns from the events that it gives. */
export async function changeProfile(queries: Queries, id: string, change: () => Promise<MemoryEvent[]>): Promise<void> {
  const where = { id };
  const row = await queries.listener.update({ where, data: { updatedAt: new Date() }, select: { profile: true } });
  const profile = JSON.stringify((await change()).reduce(learn, fromJson(profileSchema, row.profile)));
  if (profile !== row.profile) await queries.listener.updateMany({ where, data: { profile } });
}
