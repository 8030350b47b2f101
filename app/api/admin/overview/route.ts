import { admin } from "@/lib/server/admin/access";
import { readOverview } from "@/lib/server/admin/overview";
import { route } from "@/lib/server/http/route";

export const GET = route({ access: admin }, async ({ app }) => Response.json(await readOverview(app.database)));
