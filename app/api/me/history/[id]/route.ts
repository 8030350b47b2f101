import { knownListener } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { deleteImport } from "@/lib/store/history";

export const DELETE = route(
  { id: "deleteHistory", summary: "Delete one imported history", access: knownListener },
  async ({ app, listenerId, params }) => {
    await deleteImport(app.database, listenerId, String(params.id));
  },
);
