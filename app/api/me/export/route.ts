import { knownListener } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { readEverything } from "@/lib/store/everything";

export const GET = route(
  {
    id: "exportEverything",
    summary: "All that is kept about the caller",
    access: knownListener,
    sends: ["application/json"],
  },
  async ({ app, listenerId }) =>
    Response.json(await readEverything(app.database, listenerId), {
      headers: { "Content-Disposition": 'attachment; filename="beatdebate.json"' },
    }),
);
