import type { InvitationList } from "@/lib/contracts/listeners";
import { oneLine } from "@/lib/music/prose";
import type { Database } from "./database";
import { admissionOf, type Credential, createListener } from "./listeners";
import { hashOf, newSecret } from "./secrets";

type Invitation = { id: string; label: string; expiresAt: Date };

/** Gives the code for a link. It takes the place of an invitation with the same id. */
export async function createInvitation(database: Database, { id, label, expiresAt }: Invitation): Promise<string> {
  const { secret, hash } = newSecret();
  const row = { id, hash, label: oneLine(label), expiresAt };
  await database.invitation.deleteMany({ where: { expiresAt: { lte: new Date() } } });
  await database.invitation.upsert({ where: { id }, create: row, update: row });
  return secret;
}

export async function listInvitations(database: Database): Promise<InvitationList["invitations"]> {
  const rows = await database.invitation.findMany({
    where: { expiresAt: { gt: new Date() } },
    orderBy: { expiresAt: "desc" },
  });
  return rows.map(({ id, label, expiresAt }) => ({ id, label, expiresAt: expiresAt.toISOString() }));
}

export async function revokeInvitation(database: Database, id: string): Promise<void> {
  await database.invitation.deleteMany({ where: { id } });
}

/**
 * Spends the code on the browser's listener, or on a new one. Null when it is unknown, spent or too old.
 * A listener who has been invited already leaves it unspent.
 */
export function acceptInvitation(
  database: Database,
  code: string,
  known: Credential | null,
): Promise<Credential | null> {
  return database.$transaction(async (queries) => {
    if (known && (await admissionOf(queries, known.listenerId)) === "invited") return known;
    // Of two claims at once, only one deletes the row.
    const { count } = await queries.invitation.deleteMany({
      where: { hash: hashOf(code), expiresAt: { gt: new Date() } },
    });
    if (count === 0) return null;
    if (!known) return createListener(queries, "invited");
    await queries.listener.updateMany({ where: { id: known.listenerId }, data: { admission: "invited" } });
    return known;
  });
}
