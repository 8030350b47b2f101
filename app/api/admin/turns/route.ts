import { listQuerySchema } from "@/lib/contracts/admin";
import { admin } from "@/lib/server/admin/access";
import { route } from "@/lib/server/http/route";
import { pageOfTurns } from "@/lib/store/admin/lists";

export const GET = route(
  {
    id: "listAllTurns",
    summary: "A page of everyone's turns",
    access: admin,
    query: listQuerySchema,
    reply: "AdminTurnPage",
  },
  async ({ app, query }) => pageOfTurns(app.database, query),
);
