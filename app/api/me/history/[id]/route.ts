import { knownListener } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";

export const DELETE = route(
  { id: "deleteHistory", summary: "Delete one imported history", access: knownListener },
  async ({ app, listenerId, params }) => {
    await app.jobs.start("removeImport", { listenerId, id: String(params.id) }).done;
  },
);
