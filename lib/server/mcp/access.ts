import { commandListener } from "@/lib/store/listeners";
import { listenerWithToken } from "@/lib/store/tokens";
import { isAdminToken } from "../admin/token";
import { isAdmitted, notInvited } from "../admission";
import type { App } from "../app";
import { bearerToken, unauthorized } from "../http/bearer";
import type { Access } from "../http/call";

const BAD_TOKEN = "The token is missing, wrong or revoked. Make one on BeatDebate's “Your taste” page.";

/** The admin token stands for the commands' listener, and opens no one else's conversations. */
async function listenerOfToken(app: App, token: string | undefined): Promise<string> {
  if (token && isAdminToken(app.settings, token)) return commandListener(app.database);
  const listenerId = token && (await listenerWithToken(app.database, token));
  if (!listenerId) throw unauthorized(BAD_TOKEN);
  if (!(await isAdmitted(app, listenerId))) throw notInvited();
  return listenerId;
}

/** Whom a command acts as. It runs on the host's own machine, so it needs no token. */
export function listenerOfCommand(app: App, token: string | undefined): Promise<string> {
  return token ? listenerOfToken(app, token) : commandListener(app.database);
}

/** No cookie counts here. */
export const tokenBearer: Access<{ listenerId: string }> = async ({ app, request }) => ({
  listenerId: await listenerOfToken(app, bearerToken(request.headers)),
});
