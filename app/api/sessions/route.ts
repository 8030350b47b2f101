import { sessionQuerySchema } from "@/lib/contracts/api";
import { anyListener, enrolledListener } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { createSession, listSessions } from "@/lib/store/sessions";

export const GET = route({ access: anyListener, query: sessionQuerySchema }, async ({ app, listenerId, query }) =>
  Response.json(listenerId ? await listSessions(app.database, listenerId, query.q) : { sessions: [] }),
);

export const POST = route({ access: enrolledListener }, async ({ app, listenerId }) => {
  const { id } = await createSession(app.database, listenerId);
  return Response.json({ id }, { status: 201 });
});
