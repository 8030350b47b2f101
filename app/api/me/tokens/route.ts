import { tokenRequestSchema } from "@/lib/contracts/me";
import { anyListener, enrolledListener } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { Refusal } from "@/lib/server/refusal";
import { createToken, listTokens } from "@/lib/store/tokens";

const MOST_TOKENS = 20;

export const GET = route({ access: anyListener }, async ({ app, listenerId }) =>
  Response.json({ tokens: listenerId ? await listTokens(app.database, listenerId) : [] }),
);

export const POST = route({ access: enrolledListener, body: tokenRequestSchema }, async ({ app, listenerId, body }) => {
  if ((await listTokens(app.database, listenerId)).length >= MOST_TOKENS) {
    throw new Refusal("invalid_request", `A listener may have ${MOST_TOKENS} tokens. Revoke one first.`);
  }
  return Response.json(await createToken(app.database, listenerId, body.name), { status: 201 });
});
