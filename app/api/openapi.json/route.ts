import { anyone } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { openApiDocument } from "@/lib/server/openapi/document";

export const GET = route({ access: anyone }, async () => Response.json(openApiDocument()));
