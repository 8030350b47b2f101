import { tokenRequestSchema } from "@/lib/contracts/me";
import { anyListener, enrolledListener } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { Refusal } from "@/lib/server/refusal";
import { createToken, listTokens } from "@/lib/store/tokens";

const MOST_TOKENS = 20;

export const GET = route(
  { id: "listTokens", summary: "The caller's MCP tokens", access: anyListener, reply: "TokenList" },
  async ({ app, listenerId }) => ({ tokens: listenerId ? await listTokens(app.database, listenerId) : [] }),
);

export const POST = route(
  {
    id: "createToken",
    summary: "Make an MCP token, which is shown once",
    access: enrolledListener,
    body: tokenRequestSchema,
    reply: "NewToken",
    status: 201,
  },
  async ({ app, listenerId, body }) => {
    if ((await listTokens(app.database, listenerId)).length >= MOST_TOKENS) {
      throw new Refusal("invalid_request", `A listener may have ${MOST_TOKENS} tokens. Revoke one first.`);
    }
    return createToken(app.database, listenerId, body.name);
  },
);
