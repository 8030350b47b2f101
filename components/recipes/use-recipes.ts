import type { SWRResponse } from "swr";
import { useResource } from "@/components/api/use-resource";
import { type Recipe, recipesSchema } from "@/lib/contracts/recipes";

export function useRecipes(): SWRResponse<{ recipes: Recipe[] }, Error> {
  return useResource("/api/recipes", recipesSchema, { revalidateOnFocus: false, revalidateIfStale: false });
}
