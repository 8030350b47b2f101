import { noContent, route } from "@/lib/server/http/route";
import { knownListener } from "@/lib/server/me/access";
import { deleteImport } from "@/lib/store/history";

export const DELETE = route({ access: knownListener }, async ({ app, listenerId, params }) => {
  await deleteImport(app.database, listenerId, String(params.id));
  return noContent();
});
