import { mutate } from "swr";
import { createdSchema, type Session } from "@/lib/contracts/api";
import type { Rating } from "@/lib/contracts/memory";
import { UNARRANGED } from "@/lib/contracts/playlist";
import { request, requestJson } from "./client";

const SESSIONS = "/api/sessions";

export function sessionPath(id: string): string {
  return `${SESSIONS}/${encodeURIComponent(id)}`;
}

export function historyPath(query: string): string {
  return `${SESSIONS}?q=${encodeURIComponent(query)}`;
}

export async function refreshHistory(): Promise<void> {
  await mutate((key) => typeof key === "string" && key.startsWith(historyPath("")));
}

export async function refreshSession(id: string): Promise<void> {
  await Promise.all([mutate(sessionPath(id)), refreshHistory()]);
}

/** Shows a change at once, then checks it against the server. */
export async function updateSession(id: string, change: (session: Session) => Session): Promise<void> {
  await mutate<Session>(sessionPath(id), (session) => session && change(session));
}

export async function createSession(): Promise<string> {
  const { id } = await requestJson(SESSIONS, createdSchema, { method: "POST" });
  const empty: Session = {
    id,
    title: "",
    turns: [],
    owned: true,
    sharedTurns: null,
    sharePath: null,
    ratings: {},
    arrangement: UNARRANGED,
  };
  await mutate(sessionPath(id), empty, { revalidate: false });
  return id;
}

export async function forkSession(id: string): Promise<string> {
  const copy = await requestJson(`${sessionPath(id)}/fork`, createdSchema, { method: "POST" });
  await refreshHistory();
  return copy.id;
}

export async function renameSession(id: string, title: string): Promise<void> {
  await request(sessionPath(id), { method: "PATCH", json: { title } });
  await refreshSession(id);
}

/** The cache keeps null for it, since Back would otherwise show the page as the server once rendered it. */
export async function deleteSession(id: string): Promise<void> {
  await request(sessionPath(id), { method: "DELETE" });
  await Promise.all([mutate(sessionPath(id), null, { revalidate: false }), refreshHistory()]);
}

export async function setShared(id: string, shared: boolean): Promise<void> {
  await request(`${sessionPath(id)}/share`, { method: shared ? "POST" : "DELETE" });
  await refreshSession(id);
}

export async function rateTrack(session: Session, trackId: string, rating: Rating): Promise<void> {
  const path = sessionPath(session.id);
  await mutate<Session, Response>(path, request(`${path}/feedback`, { method: "POST", json: { trackId, rating } }), {
    optimisticData: (_stored, shown = session) => ({ ...shown, ratings: { ...shown.ratings, [trackId]: rating } }),
    populateCache: false,
  });
}

export async function reportPlay(id: string, trackId: string): Promise<void> {
  await request(`${sessionPath(id)}/plays`, { method: "POST", json: { trackId } });
}
