import { mutate } from "swr";
import type { Crate } from "@/lib/contracts/crate";
import type { PagedSession } from "@/lib/contracts/paged-session";
import { type PlaylistEdit, rearrange } from "@/lib/contracts/playlist";
import { request } from "./client";
import { sessionPath } from "./sessions";

export const CRATE = "/api/crate";

export async function editPlaylist(session: PagedSession, edit: PlaylistEdit): Promise<void> {
  const path = sessionPath(session.id);
  await mutate<PagedSession, Response>(path, request(`${path}/playlist`, { method: "PATCH", json: edit }), {
    optimisticData: (_stored, shown = session) => ({ ...shown, arrangement: rearrange(shown, edit) }),
    populateCache: false,
  });
}

export async function removeFromCrate(trackId: string): Promise<void> {
  await mutate<Crate, Response>(CRATE, request(`${CRATE}?${new URLSearchParams({ trackId })}`, { method: "DELETE" }), {
    optimisticData: (_stored, shown) => ({ entries: shown?.entries.filter(({ track }) => track.id !== trackId) ?? [] }),
    populateCache: false,
  });
}

export async function putBackInCrate(trackId: string): Promise<void> {
  await request(CRATE, { method: "POST", json: { trackId } });
  await mutate(CRATE);
}
