import { suggestQuerySchema } from "@/lib/contracts/recipes";
import { anyone } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { suggest } from "@/lib/toolbox/recipes";

export const GET = route({ access: anyone, query: suggestQuerySchema }, async ({ app, query }) =>
  Response.json({ suggestions: suggest(query.type, query.q, await app.deps()) }),
);
