import { overviewQuerySchema } from "@/lib/contracts/admin";
import { admin } from "@/lib/server/admin/access";
import { readOverview } from "@/lib/server/admin/overview";
import { route } from "@/lib/server/http/route";

export const GET = route(
  {
    id: "getOverview",
    summary: "Figures for the latest turns",
    access: admin,
    query: overviewQuerySchema,
    reply: "AdminOverview",
  },
  async ({ app, query }) => readOverview(app.database, query.timeZone),
);
