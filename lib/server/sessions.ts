import type { Session } from "@/lib/contracts/api";
import { UNARRANGED } from "@/lib/contracts/playlist";
import type { Rating } from "@/lib/contracts/query";
import type { Turn } from "@/lib/contracts/turn";
import type { MemoryEvent } from "@/lib/memory/events";
import { emptyMemory, step } from "@/lib/memory/memory";
import type { Track } from "@/lib/music/track";
import { bannedAmong } from "@/lib/ranking/gate";
import { findPick } from "@/lib/store/recommendations";
import { remember } from "@/lib/store/remembering";
import { createFork, findSession, type SessionHead, type SessionRef, UNTITLED } from "@/lib/store/sessions";
import { readTurns } from "@/lib/store/turns";
import type { App } from "./app";
import { readPlaylistBasis } from "./playlist-basis";
import { noSuchSession, Refusal } from "./refusal";
import { forVisitor } from "./visitor-view";

/** The session as this listener may see it; null when it is not theirs and not shared. */
export async function readSession(app: App, asked: string, listenerId: string | null): Promise<Session | null> {
  const session = await findSession(app.database, asked);
  if (!session) return null;
  const { id, title, sharedTurns, shareId } = session;
  const sharePath = sharedTurns === null ? null : sharePathOf(shareId);
  if (session.listenerId === listenerId) {
    await app.turns.settleAbandoned(id);
    const basis = await readPlaylistBasis(app, session);
    const bannedForVisitors = bannedOpenly(basis.turns.slice(0, sharedTurns ?? undefined), app);
    return { id, title, owned: true, sharedTurns, sharePath, ...basis, bannedForVisitors };
  }
  if (!isSharedAs(session, asked)) return null;
  const turns = (await readTurns(app.database, id, session.sharedTurns)).filter(isFinished).map(forVisitor);
  const banned = bannedOpenly(turns, app);
  // A title comes from the first turn, which may have come after the link was made.
  return {
    id: shareId,
    title: turns.length > 0 ? title : UNTITLED,
    turns,
    owned: false,
    sharedTurns,
    sharePath,
    ratings: {},
    arrangement: UNARRANGED,
    banned,
    bannedForVisitors: banned,
  };
}

function bannedOpenly(turns: Turn[], { vocabulary }: App): string[] {
  const latest = turns.findLast(({ query, personal }) => query && !personal);
  return bannedAmong(turns, latest?.query?.criteria ?? [], vocabulary);
}

export async function ownedSession(app: App, id: string, listenerId: string | null): Promise<SessionHead> {
  const session = await findSession(app.database, id);
  if (session && session.listenerId === listenerId) return session;
  if (!session || !isSharedAs(session, id)) throw noSuchSession();
  throw new Refusal("read_only", "This conversation is someone else's. Continue from it to get your own copy.");
}

/** The copy's Memory is replayed from the turns as the listener saw them, so it can hold nothing else. */
export function forkSession(app: App, seen: Session, listenerId: string): Promise<SessionRef> {
  const turns = seen.turns.filter(isFinished);
  const memory = turns.flatMap(eventsOf).reduce(step, emptyMemory());
  return createFork(app.database, listenerId, { title: seen.title, turns, memory });
}

export async function rateTrack(app: App, session: SessionRef, trackId: string, rating: Rating): Promise<void> {
  const track = await shownTrack(app, session, trackId);
  // The store knows the rating that this one replaces.
  await remember(app.database, session.id, [{ type: "rate", track, rating, was: "none" }]);
}

export async function notePlay(app: App, session: SessionRef, trackId: string): Promise<void> {
  await shownTrack(app, session, trackId);
  await remember(app.database, session.id, [{ type: "play", trackId }]);
}

export async function shownTrack({ database }: App, session: SessionRef, trackId: string): Promise<Track> {
  const track = await findPick(database, { sessionId: session.id }, trackId);
  if (!track) throw new Refusal("not_found", "This conversation has not shown that track. Send the id of one it has.");
  return track;
}

export function sharePathOf(shareId: string): string {
  return `/s/${shareId}`;
}

/** Only the live link opens a session to a visitor. Its own id may be a link that was revoked. */
function isSharedAs(session: SessionHead, id: string): session is SessionHead & { sharedTurns: number } {
  return session.sharedTurns !== null && session.shareId === id;
}

function isFinished(turn: Turn): boolean {
  return turn.status !== "running";
}

function eventsOf({ status, understanding, query, tracks }: Turn): MemoryEvent[] {
  if (status !== "done") return [];
  const answer: MemoryEvent = { type: "turn", query, tracks };
  if (understanding.intent === "undo") return [{ type: "undo" }, answer];
  return understanding.intent === "start-over" ? [{ type: "reset" }, answer] : [answer];
}
