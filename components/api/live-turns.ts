import { generateId } from "ai";
import { useSyncExternalStore } from "react";
import type { TurnRequest } from "@/lib/contracts/api";
import type { Turn } from "@/lib/contracts/turn";
import { ApiError, messageOf, request } from "./client";
import { refreshHistory } from "./history";
import { refreshSession, sessionPath, updateSession } from "./sessions";
import { readTurn, withTurn } from "./turn-stream";

/** A turn on its way. It is kept outside React, so that it goes on while the listener moves between pages. */
export type LiveTurn = {
  text: string | null;
  /** Null until the server has accepted the request. */
  turn: Turn | null;
  problem: string | null;
  /** The server said no, as for a deleted debate, so the page does not try again by itself. */
  refused?: boolean;
  /** Safe to repeat: a request keeps its idempotency key. */
  open(): Promise<Response>;
};

const bySession = new Map<string, LiveTurn>();
const connected = new Set<string>();
const watchers = new Set<() => void>();

function publish(sessionId: string, live: LiveTurn | null): void {
  if (live) bySession.set(sessionId, live);
  else bySession.delete(sessionId);
  for (const notify of watchers) notify();
}

function watch(notify: () => void): () => void {
  watchers.add(notify);
  return () => watchers.delete(notify);
}

export function useLiveTurn(sessionId: string): LiveTurn | undefined {
  return useSyncExternalStore(
    watch,
    () => bySession.get(sessionId),
    () => undefined,
  );
}

async function follow(sessionId: string, start: LiveTurn): Promise<void> {
  if (connected.has(sessionId)) return;
  connected.add(sessionId);
  let live = start;
  publish(sessionId, live);
  try {
    const finished = await readTurn(await live.open(), (turn) => {
      live = { ...live, turn, problem: null };
      publish(sessionId, live);
    });
    await updateSession(sessionId, (session) => ({ ...session, turns: withTurn(session.turns, finished) }));
    publish(sessionId, null);
    void refreshHistory();
  } catch (error) {
    const refused = error instanceof ApiError && error.refused;
    publish(sessionId, { ...live, problem: messageOf(error), refused });
    if (refused) void refreshSession(sessionId);
  } finally {
    connected.delete(sessionId);
  }
}

export function sendTurn(sessionId: string, json: TurnRequest): void {
  const options = { method: "POST", json, headers: { "Idempotency-Key": generateId() } };
  const open = (): Promise<Response> => request(`${sessionPath(sessionId)}/turns`, options);
  void follow(sessionId, { text: json.text ?? null, turn: null, problem: null, open });
}

/** A problem stays on show until the stream is back, so that it does not flicker with each try. */
export function resumeTurn(sessionId: string, turn: Turn, problem: string | null = null): void {
  const open = (): Promise<Response> => request(`${sessionPath(sessionId)}/turns/${turn.id}/stream`);
  void follow(sessionId, { text: turn.text, turn, problem, open });
}

export function retryTurn(sessionId: string): void {
  const live = bySession.get(sessionId);
  if (live?.turn) resumeTurn(sessionId, live.turn, live.problem);
  else if (live) void follow(sessionId, { ...live, problem: null });
}

export async function stopTurn(sessionId: string, turnId: string): Promise<void> {
  await request(`${sessionPath(sessionId)}/turns/${turnId}/stop`, { method: "POST" });
}
