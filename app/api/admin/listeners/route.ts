import { listenerQuerySchema } from "@/lib/contracts/listeners";
import { admin } from "@/lib/server/admin/access";
import { route } from "@/lib/server/http/route";
import { pageOfListeners } from "@/lib/store/admin/listeners";

export const GET = route(
  {
    id: "listListeners",
    summary: "A page of listeners",
    access: admin,
    query: listenerQuerySchema,
    reply: "AdminListenerPage",
  },
  async ({ app, query }) => pageOfListeners(app.database, query),
);
