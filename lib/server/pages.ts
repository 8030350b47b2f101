import type { Session } from "@/lib/contracts/api";
import { findCredential } from "@/lib/store/listeners";
import { LISTENER_COOKIE } from "./http/cookie";
import { serverApp } from "./server-app";
import { readSession } from "./sessions";

/** For a page: the session as the sender of these headers may see it, or null. */
export async function viewSession(id: string, headers = new Headers()): Promise<Session | null> {
  const app = await serverApp();
  const known = await findCredential(app.database, LISTENER_COOKIE.values(headers));
  return readSession(app, id, known?.listenerId ?? null);
}
