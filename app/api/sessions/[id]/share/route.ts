import { sessionOwner } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { sharePathOf } from "@/lib/server/sessions";
import { shareSession, unshareSession } from "@/lib/store/sessions";

export const POST = route(
  {
    id: "shareSession",
    summary: "Let anyone with the link read the turns so far",
    access: sessionOwner,
    reply: "Share",
  },
  async ({ app, session }) => {
    const { shareId, sharedTurns } = await shareSession(app.database, session.id);
    return { path: sharePathOf(shareId), sharedTurns };
  },
);

export const DELETE = route(
  { id: "unshareSession", summary: "End the link for good", access: sessionOwner },
  async ({ app, session }) => {
    await unshareSession(app.database, session.id);
  },
);
