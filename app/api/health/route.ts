import { health } from "@/lib/server/health";
import { anyone } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";

export const GET = route({ access: anyone }, async ({ app }) => Response.json(await health(app)));
