import { localListener } from "@/lib/store/listeners";
import { listenerWithToken } from "@/lib/store/tokens";
import { isAdminToken } from "../admin/token";
import type { App } from "../app";
import type { Access } from "../http/access";
import { bearerToken, unauthorized } from "../http/bearer";

export const BAD_TOKEN = "The token is missing, wrong or revoked. Make one on BeatDebate's “Your taste” page.";

/** The admin token stands for the local listener, and opens no one else's conversations. */
export async function listenerOfToken({ database, settings }: App, token: string): Promise<string | null> {
  return isAdminToken(settings, token) ? localListener(database) : listenerWithToken(database, token);
}

/** No cookie counts here. */
export const tokenBearer: Access<{ listenerId: string }> = async (call) => {
  const token = bearerToken(call.request.headers);
  const listenerId = token && (await listenerOfToken(call.app, token));
  if (!listenerId) throw unauthorized(BAD_TOKEN);
  return { listenerId };
};
