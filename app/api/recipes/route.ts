import { anyone } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { recipesOf } from "@/lib/toolbox/recipes";

export const GET = route({ access: anyone }, async ({ app }) =>
  Response.json({ recipes: recipesOf((await app.deps()).toolbox) }),
);
