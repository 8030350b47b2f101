import { sessionOwner } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";

export const POST = route({ access: sessionOwner }, async ({ app, session, params }) =>
  Response.json(await app.turns.stop(session, String(params.turnId))),
);
