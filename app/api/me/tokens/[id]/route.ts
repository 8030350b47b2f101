import { knownListener } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { Refusal } from "@/lib/server/refusal";
import { revokeToken } from "@/lib/store/tokens";

export const DELETE = route(
  { id: "revokeToken", summary: "Revoke an MCP token", access: knownListener },
  async ({ app, listenerId, params }) => {
    if (await revokeToken(app.database, listenerId, String(params.id))) return;
    throw new Refusal("not_found", "You have no such token. Reload the page to see those that you have.");
  },
);
