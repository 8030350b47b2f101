import type { Session } from "@/lib/contracts/api";
import { createListener, listenerWithSecret } from "@/lib/store/listeners";
import type { SessionHead } from "@/lib/store/sessions";
import type { App } from "../app";
import { noSuchSession, Refusal } from "../refusal";
import { ownedSession, readSession } from "../sessions";
import { listenerCookie, listenerSecret } from "./cookie";

export type Call = {
  app: App;
  request: Request;
  params: Record<string, string | string[]>;
  /** Added to the response. */
  headers: Headers;
};

/** Who may call a route. It throws a `Refusal`, or gives the handler what the caller has a right to. */
export type Access<Granted> = (call: Call) => Promise<Granted>;

export const anyone: Access<object> = async () => ({});

export const anyListener: Access<{ listenerId: string | null }> = async ({ app, request }) => {
  const secret = listenerSecret(request);
  return { listenerId: secret ? await listenerWithSecret(app.database, secret) : null };
};

/** For calls that make no sense before anything is kept. */
export const knownListener: Access<{ listenerId: string }> = async (call) => {
  const { listenerId } = await anyListener(call);
  if (listenerId) return { listenerId };
  throw new Refusal("not_found", "Nothing is kept about this browser yet. Start a debate or import a history first.");
};

/** Makes a newcomer a listener, and renews the cookie of one who is known. */
export const enrolledListener: Access<{ listenerId: string }> = async (call) => {
  const known = { id: (await anyListener(call)).listenerId, secret: listenerSecret(call.request) };
  const { id, secret } =
    known.id && known.secret ? { id: known.id, secret: known.secret } : await createListener(call.app.database);
  call.headers.append("Set-Cookie", listenerCookie(secret, call.request));
  return { listenerId: id };
};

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
