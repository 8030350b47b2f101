import { useState } from "react";
import useSWR, { mutate } from "swr";
import { type SessionList, sessionListSchema } from "@/lib/contracts/api";
import { requestJson } from "./client";
import { unlessRefused } from "./use-resource";

const HISTORY = "history";
const SESSIONS_AT_ONCE = 50;

type History = { list?: SessionList; error?: Error; loading: boolean; showMore(): void };

/** The listener's debates that match a search, as many pages of them as have been asked for. */
export function useHistory(q: string): History {
  const [wanted, setWanted] = useState({ q, pages: 1 });
  const pages = wanted.q === q ? wanted.pages : 1;
  const { data, error, isLoading } = useSWR<SessionList, Error>([HISTORY, q, pages], () => readPages(q, pages), {
    keepPreviousData: true,
    shouldRetryOnError: unlessRefused,
  });
  return { list: data, error, loading: isLoading, showMore: () => setWanted({ q, pages: pages + 1 }) };
}

export async function refreshHistory(): Promise<void> {
  await mutate((key) => Array.isArray(key) && key[0] === HISTORY);
}

/** Always from the first page, since a debate that goes on moves to the top and shifts all the others. */
async function readPages(q: string, pages: number, after?: string): Promise<SessionList> {
  const query = new URLSearchParams({ q, limit: String(SESSIONS_AT_ONCE), ...(after && { after }) });
  const page = await requestJson(`/api/sessions?${query}`, sessionListSchema);
  if (pages === 1 || page.next === null) return page;
  const rest = await readPages(q, pages - 1, page.next);
  return { sessions: [...page.sessions, ...rest.sessions], next: rest.next };
}
