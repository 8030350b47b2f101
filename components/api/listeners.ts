import { mutate } from "swr";
import type { ListenerChange } from "@/lib/contracts/listeners";
import { type OneTimeLink, oneTimeLinkSchema } from "@/lib/contracts/me";
import { request, requestJson } from "./client";
import { changing } from "./me";

const LISTENERS = "/api/admin/listeners";
export const INVITATIONS_PATH = "/api/admin/invitations";

export async function changeListener(id: string, change: ListenerChange): Promise<void> {
  await request(`${LISTENERS}/${id}`, { method: "PATCH", json: change });
  await mutate((key) => typeof key === "string" && key.startsWith(LISTENERS));
}

export function createMoveInLink(id: string): Promise<OneTimeLink> {
  return requestJson(`${LISTENERS}/${id}/transfer`, oneTimeLinkSchema, { method: "POST" });
}

export function createInvitation(label: string): Promise<OneTimeLink> {
  const made = requestJson(INVITATIONS_PATH, oneTimeLinkSchema, { method: "POST", json: { label } });
  return changing(INVITATIONS_PATH, made);
}

export async function revokeInvitation(id: string): Promise<void> {
  await changing(INVITATIONS_PATH, request(`${INVITATIONS_PATH}/${id}`, { method: "DELETE" }));
}
