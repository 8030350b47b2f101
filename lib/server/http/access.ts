import type { Session } from "@/lib/contracts/api";
import { type Credential, changeListener, createListener, findCredential } from "@/lib/store/listeners";
import type { SessionHead } from "@/lib/store/sessions";
import { isAdmin } from "../admin/access";
import { isAdmitted, notInvited } from "../admission";
import { noSuchSession, Refusal } from "../refusal";
import { ownedSession, readSession } from "../sessions";
import type { Access, Call } from "./call";
import { LISTENER_COOKIE } from "./cookie";

export const anyone: Access<object> = async () => ({});

export const anyListener: Access<{ listenerId: string | null }> = async (call) => ({
  listenerId: (await credentialOf(call))?.listenerId ?? null,
});

/** For calls that make no sense before anything is kept. */
export const knownListener: Access<Credential> = async (call) => {
  const known = await credentialOf(call);
  if (known) return known;
  throw new Refusal("not_found", "Nothing is kept about this browser yet. Start a debate or import a history first.");
};

/** Anyone may call, but only some may spend the model's key. The admin needs no invitation. */
export const anyCaller: Access<{ admitted: boolean }> = async (call) => {
  const { listenerId } = await anyListener(call);
  return { admitted: (await isAdmitted(call.app, listenerId)) || (await isAdminCalling(call)) };
};

/** Makes a newcomer a listener if they may be one, and renews the cookie of one who is known. */
export const enrolledListener: Access<{ listenerId: string }> = async (call) => {
  const { app } = call;
  const known = await credentialOf(call);
  if (await isAdmitted(app, known?.listenerId ?? null)) {
    return withCookie(call, known ?? (await createListener(app.database, "open")));
  }
  if (!(await isAdminCalling(call))) throw notInvited();
  if (known) await changeListener(app.database, known.listenerId, { admission: "invited" });
  return withCookie(call, known ?? (await createListener(app.database, "invited")));
};

/** The same for someone who continues a shared session, where one who has no invitation becomes a guest. */
export async function enrolVisitor(call: Call): Promise<{ listenerId: string }> {
  if ((await anyCaller(call)).admitted) return enrolledListener(call);
  return withCookie(call, (await credentialOf(call)) ?? (await createListener(call.app.database, "guest")));
}

export const sessionOwner: Access<{ session: SessionHead }> = async (call) => {
  const { listenerId } = await anyListener(call);
  return { session: await ownedSession(call.app, String(call.params.id), listenerId) };
};

/** The owner, or anyone once the session is shared. */
export const sessionReader: Access<{ seen: Session }> = async (call) => {
  const { listenerId } = await anyListener(call);
  const seen = await readSession(call.app, String(call.params.id), listenerId);
  if (!seen) throw noSuchSession();
  return { seen };
};

export function credentialOf({ app, request }: Call): Promise<Credential | null> {
  return findCredential(app.database, LISTENER_COOKIE.values(request.headers));
}

export function giveCookie({ request, headers }: Call, secret: string): void {
  headers.append("Set-Cookie", LISTENER_COOKIE.set(request, secret));
}

function withCookie(call: Call, { listenerId, secret }: Credential): { listenerId: string } {
  giveCookie(call, secret);
  return { listenerId };
}

/** The answer tells a right token from a wrong one, so a wrong one counts as an attempt to sign in. */
async function isAdminCalling({ app, request }: Call): Promise<boolean> {
  if (isAdmin(app.settings, request.headers)) return true;
  await app.limits.noteUnauthorized(request);
  return false;
}
