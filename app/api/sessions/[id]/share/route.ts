import { sessionOwner } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { shareSession, unshareSession } from "@/lib/store/sessions";

export const POST = route(
  {
    id: "shareSession",
    summary: "Let anyone with the link read the turns so far",
    access: sessionOwner,
    reply: "Share",
  },
  async ({ app, session }) => ({ path: `/s/${session.id}`, sharedTurns: await shareSession(app.database, session.id) }),
);

export const DELETE = route(
  { id: "unshareSession", summary: "Stop sharing", access: sessionOwner },
  async ({ app, session }) => {
    await unshareSession(app.database, session.id);
  },
);
