import useSWR, { mutate, useSWRConfig } from "swr";
import { createdSchema } from "@/lib/contracts/api";
import {
  openingRange,
  type PagedSession,
  pagedSessionSchema,
  TURNS_AT_ONCE,
  type TurnRange,
  widened,
} from "@/lib/contracts/paged-session";
import { UNARRANGED } from "@/lib/contracts/playlist";
import type { Rating } from "@/lib/contracts/query";
import { ApiError, request, requestJson } from "./client";
import { refreshHistory } from "./history";
import { unlessRefused } from "./use-resource";

const SESSIONS = "/api/sessions";

export function sessionPath(id: string): string {
  return `${SESSIONS}/${encodeURIComponent(id)}`;
}

/** The session, kept fresh; null once it is gone. Only one page is fetched again, since a finished turn never changes. */
export function useSession(initial: PagedSession): PagedSession | null {
  const path = sessionPath(initial.id);
  const { cache } = useSWRConfig();

  async function reload(): Promise<PagedSession | null> {
    const fresh = await readPage(initial.id, openingRange(initial));
    const held: PagedSession = cache.get(path)?.data ?? initial;
    return widened(fresh, held.turns);
  }

  const { data = initial, error } = useSWR(path, reload, { shouldRetryOnError: unlessRefused });
  return error instanceof ApiError && error.status === 404 ? null : data;
}

export async function showMoreTurns(session: PagedSession, side: "earlier" | "later"): Promise<void> {
  const { id, earlier, turns } = session;
  const offset = side === "later" ? earlier.length + turns.length : Math.max(0, earlier.length - TURNS_AT_ONCE);
  const page = await readPage(id, { limit: TURNS_AT_ONCE, offset });
  await mutate<PagedSession>(sessionPath(id), (held = session) => held && widened(held, page.turns));
}

function readPage(id: string, { limit, offset }: TurnRange): Promise<PagedSession> {
  const query = offset === undefined ? `limit=${limit}` : `limit=${limit}&offset=${offset}`;
  return requestJson(`${sessionPath(id)}?${query}`, pagedSessionSchema);
}

export async function refreshSession(id: string): Promise<void> {
  await Promise.all([mutate(sessionPath(id)), refreshHistory()]);
}

/** Shows a change at once, then checks it against the server. */
export async function updateSession(id: string, change: (session: PagedSession) => PagedSession): Promise<void> {
  await mutate<PagedSession>(sessionPath(id), (session) => session && change(session));
}

export async function createSession(): Promise<string> {
  const { id } = await requestJson(SESSIONS, createdSchema, { method: "POST" });
  const empty: PagedSession = {
    id,
    title: "",
    earlier: [],
    turns: [],
    later: [],
    owned: true,
    sharedTurns: null,
    sharePath: null,
    ratings: {},
    arrangement: UNARRANGED,
    banned: [],
    bannedForVisitors: [],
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

export async function rateTrack(session: PagedSession, trackId: string, rating: Rating): Promise<void> {
  const path = sessionPath(session.id);
  await mutate<PagedSession, Response>(
    path,
    request(`${path}/feedback`, { method: "POST", json: { trackId, rating } }),
    {
      optimisticData: (_stored, shown = session) => ({ ...shown, ratings: { ...shown.ratings, [trackId]: rating } }),
      populateCache: false,
    },
  );
}

export async function reportPlay(id: string, trackId: string): Promise<void> {
  await request(`${sessionPath(id)}/plays`, { method: "POST", json: { trackId } });
}
