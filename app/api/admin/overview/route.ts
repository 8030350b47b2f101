import { admin } from "@/lib/server/admin/access";
import { readOverview } from "@/lib/server/admin/overview";
import { route } from "@/lib/server/http/route";

export const GET = route(
  { id: "getOverview", summary: "Figures for the latest turns", access: admin, reply: "AdminOverview" },
  async ({ app }) => readOverview(app.database),
);
