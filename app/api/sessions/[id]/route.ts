import { renameRequestSchema } from "@/lib/contracts/api";
import { sessionOwner, sessionReader } from "@/lib/server/http/access";
import { noContent, route } from "@/lib/server/http/route";
import { deleteSession, renameSession } from "@/lib/store/sessions";

export const GET = route({ access: sessionReader }, async ({ seen }) => Response.json(seen));

export const PATCH = route({ access: sessionOwner, body: renameRequestSchema }, async ({ app, session, body }) => {
  await renameSession(app.database, session.id, body.title);
  return noContent();
});

export const DELETE = route({ access: sessionOwner }, async ({ app, session }) => {
  await deleteSession(app.database, session.id);
  return noContent();
});
