import { anyone } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { recipesOf } from "@/lib/toolbox/recipes";

export const GET = route(
  { id: "listRecipes", summary: "Ready-made requests with blanks to fill", access: anyone, reply: "Recipes" },
  async ({ app }) => ({ recipes: recipesOf((await app.deps()).toolbox) }),
);
