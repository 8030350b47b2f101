import { renameRequestSchema } from "@/lib/contracts/api";
import { pageOf, turnRangeSchema } from "@/lib/contracts/paged-session";
import { sessionOwner, sessionReader } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { eraseSession } from "@/lib/store/erasure";
import { renameSession } from "@/lib/store/sessions";

export const GET = route(
  {
    id: "getSession",
    summary: "A session of the caller's, or a shared one",
    access: sessionReader,
    query: turnRangeSchema,
    reply: "Session",
  },
  async ({ seen, query: { limit, offset } }) => (limit === undefined ? seen : pageOf(seen, { limit, offset })),
);

export const PATCH = route(
  { id: "renameSession", summary: "Rename a session", access: sessionOwner, body: renameRequestSchema },
  async ({ app, session, body }) => {
    await renameSession(app.database, session.id, body.title);
  },
);

export const DELETE = route(
  { id: "deleteSession", summary: "Delete a session", access: sessionOwner },
  async ({ app, session }) => {
    await eraseSession(app, session.id);
  },
);
