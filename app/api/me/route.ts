import { knownListener } from "@/lib/server/http/access";
import { LISTENER_COOKIE } from "@/lib/server/http/cookie";
import { route } from "@/lib/server/http/route";

export const DELETE = route(
  {
    id: "deleteEverything",
    summary: "Delete all that is kept about the caller",
    access: knownListener,
    limit: "erasures",
  },
  async ({ app, listenerId, secret, request, headers }) => {
    await app.jobs.start("eraseEverything", { listenerId }).done;
    headers.append("Set-Cookie", LISTENER_COOKIE.clear(request, secret));
  },
);
