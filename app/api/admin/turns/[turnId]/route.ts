import { turnInspector } from "@/lib/server/admin/turns";
import { route } from "@/lib/server/http/route";

export const GET = route({ access: turnInspector }, async ({ inspection }) => Response.json(inspection));
