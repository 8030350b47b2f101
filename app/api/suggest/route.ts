import { suggestQuerySchema } from "@/lib/contracts/recipes";
import { anyone } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { suggest } from "@/lib/toolbox/recipes";

export const GET = route(
  {
    id: "suggest",
    summary: "Completions for a recipe's blank",
    access: anyone,
    query: suggestQuerySchema,
    reply: "Suggestions",
  },
  async ({ app, query }) => ({ suggestions: suggest(query.type, query.q, await app.deps()) }),
);
