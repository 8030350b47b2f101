import { knownListener } from "@/lib/server/http/access";
import { noContent, route } from "@/lib/server/http/route";
import { deleteImport } from "@/lib/store/history";

export const DELETE = route({ access: knownListener }, async ({ app, listenerId, params }) => {
  await deleteImport(app.database, listenerId, String(params.id));
  return noContent();
});
