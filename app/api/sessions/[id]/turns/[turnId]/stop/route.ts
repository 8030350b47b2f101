import { sessionOwner } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";

export const POST = route(
  { id: "stopTurn", summary: "Stop a turn", access: sessionOwner, reply: "Turn" },
  async ({ app, session, params }) => app.turns.stop(session, String(params.turnId)),
);
