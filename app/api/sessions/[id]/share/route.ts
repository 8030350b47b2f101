import { sessionOwner } from "@/lib/server/http/access";
import { noContent, route } from "@/lib/server/http/route";
import { shareSession, unshareSession } from "@/lib/store/sessions";

export const POST = route({ access: sessionOwner }, async ({ app, session }) =>
  Response.json({ path: `/s/${session.id}`, sharedTurns: await shareSession(app.database, session.id) }),
);

export const DELETE = route({ access: sessionOwner }, async ({ app, session }) => {
  await unshareSession(app.database, session.id);
  return noContent();
});
