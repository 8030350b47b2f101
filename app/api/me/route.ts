import { knownListener } from "@/lib/server/http/access";
import { cookieHeader, LISTENER_COOKIE } from "@/lib/server/http/cookie";
import { route } from "@/lib/server/http/route";
import { deleteEverything } from "@/lib/store/everything";

export const DELETE = route(
  { id: "deleteEverything", summary: "Delete all that is kept about the caller", access: knownListener },
  async ({ app, listenerId, request, headers }) => {
    await deleteEverything(app.database, listenerId);
    headers.append("Set-Cookie", cookieHeader(LISTENER_COOKIE, "", 0, request));
  },
);
