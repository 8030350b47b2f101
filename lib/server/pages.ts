import type { Session } from "@/lib/contracts/api";
import { listenerWithSecret } from "@/lib/store/listeners";
import { serverApp } from "./server-app";
import { readSession } from "./sessions";

export { LISTENER_COOKIE } from "./http/cookie";

/** For a page: the session as the holder of this `LISTENER_COOKIE` value may see it, or null. */
export async function viewSession(id: string, cookieValue: string | undefined): Promise<Session | null> {
  const app = await serverApp();
  return readSession(app, id, cookieValue ? await listenerWithSecret(app.database, cookieValue) : null);
}
