import { sessionOwner } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { turnResponse } from "@/lib/server/http/turn-response";

export const GET = route(
  {
    id: "followTurn",
    summary: "Follow a turn that was sent earlier",
    access: sessionOwner,
    reply: "Turn",
    sends: ["text/event-stream"],
  },
  async (call) => turnResponse(call, await call.app.turns.follow(call.session, String(call.params.turnId))),
);
