import { knownListener } from "@/lib/server/http/access";
import { cookieHeader, LISTENER_COOKIE } from "@/lib/server/http/cookie";
import { noContent, route } from "@/lib/server/http/route";
import { deleteEverything } from "@/lib/store/everything";

export const DELETE = route({ access: knownListener }, async ({ app, listenerId, request, headers }) => {
  await deleteEverything(app.database, listenerId);
  headers.append("Set-Cookie", cookieHeader(LISTENER_COOKIE, "", 0, request));
  return noContent();
});
