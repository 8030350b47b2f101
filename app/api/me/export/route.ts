import { knownListener } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { readEverything } from "@/lib/store/everything";

export const GET = route({ access: knownListener }, async ({ app, listenerId }) =>
  Response.json(await readEverything(app.database, listenerId), {
    headers: { "Content-Disposition": 'attachment; filename="beatdebate.json"' },
  }),
);
