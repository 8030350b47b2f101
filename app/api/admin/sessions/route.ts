import { listQuerySchema } from "@/lib/contracts/admin";
import { admin } from "@/lib/server/admin/access";
import { route } from "@/lib/server/http/route";
import { pageOfSessions } from "@/lib/store/admin/lists";

export const GET = route(
  {
    id: "listAllSessions",
    summary: "A page of everyone's sessions",
    access: admin,
    query: listQuerySchema,
    reply: "AdminSessionPage",
  },
  async ({ app, query }) => pageOfSessions(app.database, query),
);
