import { addDays, addMinutes } from "date-fns";
import { INVITATION_DAYS } from "@/lib/contracts/listeners";
import type { OneTimeLink } from "@/lib/contracts/me";
import type { Database } from "@/lib/store/database";
import { createInvitation } from "@/lib/store/invitations";
import { createTransfer } from "@/lib/store/transfers";

/** Each start replaces the one before, so that an old log lets no one in. */
export const START_UP_INVITATION = { id: "start-up", label: "Printed at start-up" };

export async function invitationLink(database: Database, who: { id: string; label: string }): Promise<OneTimeLink> {
  const expiresAt = addDays(new Date(), INVITATION_DAYS);
  const code = await createInvitation(database, { ...who, expiresAt });
  return { path: `/invitation#${code}`, expiresAt: expiresAt.toISOString() };
}

export async function moveInLink(database: Database, listenerId: string, minutes: number): Promise<OneTimeLink> {
  const expiresAt = addMinutes(new Date(), minutes);
  const code = await createTransfer(database, listenerId, expiresAt);
  return { path: `/taste/move#${code}`, expiresAt: expiresAt.toISOString() };
}
