import { listenerChangeSchema } from "@/lib/contracts/listeners";
import { listenerManager } from "@/lib/server/admin/listeners";
import { route } from "@/lib/server/http/route";
import { changeListener } from "@/lib/store/listeners";

export const PATCH = route(
  {
    id: "changeListener",
    summary: "Invite a listener or make them a guest, or choose whom commands act as",
    access: listenerManager,
    body: listenerChangeSchema,
  },
  async ({ app, listenerId, body }) => changeListener(app.database, listenerId, body),
);
