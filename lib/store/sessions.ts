import { randomBytes, randomUUID } from "node:crypto";
import type { SessionList, SessionQuery } from "@/lib/contracts/api";
import type { Memory } from "@/lib/contracts/memory";
import { nextAfter } from "@/lib/contracts/paging";
import type { Turn } from "@/lib/contracts/turn";
import { emptyMemory } from "@/lib/memory/memory";
import { oneLine } from "@/lib/music/prose";
import { searchable } from "./columns";
import type { Database } from "./database";
import { following, wordsOf } from "./list-filters";
import { recommendationRows, turnColumns } from "./turn-rows";

export const UNTITLED = "New conversation";
const TITLE_LENGTH = 120;

export type SessionRef = { id: string; listenerId: string };
/** `shareId` is what its link has, or will have once it is shared. */
export type SessionHead = SessionRef & { title: string; sharedTurns: number | null; shareId: string };

export async function createSession(database: Database, listenerId: string): Promise<SessionRef> {
  const session = { id: newSessionId(), listenerId };
  await database.session.create({ data: { ...session, memory: JSON.stringify(emptyMemory()) } });
  return session;
}

/** A session that starts with copies of finished turns. */
export async function createFork(
  database: Database,
  listenerId: string,
  source: { title: string; turns: Turn[]; memory: Memory },
): Promise<SessionRef> {
  const session = { id: newSessionId(), listenerId };
  const turns = source.turns.map((turn) => ({ ...turn, id: randomUUID() }));
  const title = titleColumns(turns.length > 0 ? source.title : "");
  await database.$transaction(async (queries) => {
    await queries.session.create({
      data: { ...session, ...title, memory: JSON.stringify(source.memory), position: turns.length },
    });
    await queries.turn.createMany({
      data: turns.map((turn, index) => ({ ...turnColumns(turn, null), sessionId: session.id, position: index + 1 })),
    });
    await queries.recommendation.createMany({ data: turns.flatMap((turn) => recommendationRows(session.id, turn)) });
  });
  return session;
}

/** By its own id, or by the one in its link. */
export async function findSession(database: Database, id: string): Promise<SessionHead | null> {
  const row = await database.session.findFirst({
    where: { OR: [{ id }, { shareId: id }] },
    select: { id: true, listenerId: true, title: true, sharedTurns: true, shareId: true },
  });
  return row && { ...row, title: row.title || UNTITLED, shareId: row.shareId ?? row.id };
}

/** The latest first. Every word of `q` must be in the title, a message, or the title or artists of a track shown. */
export async function listSessions(
  database: Database,
  listenerId: string,
  { q, limit, after }: SessionQuery,
): Promise<SessionList> {
  const rows = await database.session.findMany({
    where: {
      listenerId,
      AND: wordsOf(q).map((match) => ({
        OR: [match, { turns: { some: match } }, { turns: { some: { recommendations: { some: match } } } }],
      })),
      ...following(after, "updatedAt"),
    },
    select: { id: true, title: true, updatedAt: true, sharedTurns: true },
    orderBy: [{ updatedAt: "desc" }, { id: "desc" }],
    take: limit + 1,
  });
  return {
    sessions: rows.slice(0, limit).map((row) => ({
      id: row.id,
      title: row.title || UNTITLED,
      updatedAt: row.updatedAt.toISOString(),
      shared: row.sharedTurns !== null,
    })),
    next: nextAfter(rows, limit, (row) => row.updatedAt),
  };
}

export async function renameSession(database: Database, id: string, title: string): Promise<void> {
  await database.session.updateMany({ where: { id }, data: titleColumns(title) });
}

/** Shares the turns so far. A link that is live keeps its address. */
export async function shareSession(database: Database, id: string): Promise<{ shareId: string; sharedTurns: number }> {
  const sharedTurns = await database.turn.count({ where: { sessionId: id } });
  const row = await database.session.update({ where: { id }, data: { sharedTurns }, select: { shareId: true } });
  return { shareId: row.shareId ?? id, sharedTurns };
}

/** The next link gets another address, so this one stays dead. */
export async function unshareSession(database: Database, id: string): Promise<void> {
  await database.session.updateMany({
    where: { id, sharedTurns: { not: null } },
    data: { sharedTurns: null, shareId: newSessionId() },
  });
}

export function titleColumns(text: string): { title: string; searchText: string } {
  const letters = [...oneLine(text)];
  const title = letters.length > TITLE_LENGTH ? `${letters.slice(0, TITLE_LENGTH - 1).join("")}…` : letters.join("");
  return { title, searchText: searchable(title) };
}

/** Unguessable, since the id is all that a shared link holds. */
function newSessionId(): string {
  return randomBytes(16).toString("base64url");
}
