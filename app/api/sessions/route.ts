import { sessionQuerySchema } from "@/lib/contracts/api";
import { anyListener, enrolledListener } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { createSession, listSessions } from "@/lib/store/sessions";

export const GET = route(
  {
    id: "listSessions",
    summary: "The caller's latest sessions",
    access: anyListener,
    query: sessionQuerySchema,
    reply: "SessionList",
  },
  async ({ app, listenerId, query }) =>
    listenerId ? listSessions(app.database, listenerId, query) : { sessions: [], next: null },
);

export const POST = route(
  {
    id: "createSession",
    summary: "Start a session, and set the listener's cookie",
    access: enrolledListener,
    reply: "Created",
    status: 201,
  },
  async ({ app, listenerId }) => {
    const { id } = await createSession(app.database, listenerId);
    return { id };
  },
);
