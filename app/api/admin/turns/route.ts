import { listQuerySchema } from "@/lib/contracts/admin";
import { admin } from "@/lib/server/admin/access";
import { route } from "@/lib/server/http/route";
import { pageOfTurns } from "@/lib/store/admin/lists";

export const GET = route({ access: admin, query: listQuerySchema }, async ({ app, query }) =>
  Response.json(await pageOfTurns(app.database, query)),
);
