import { z } from "zod";
import { entityTypeSchema } from "./wish";

export const variableTypeSchema = z.enum([...entityTypeSchema.options, "soundtrack"]);
export type VariableType = z.infer<typeof variableTypeSchema>;

/** A prompt as it is offered to a listener. The `recipe` action runs it. */
const recipeSchema = z.object({
  id: z.string(),
  /** With each variable's name in braces: "Hidden gems near {artist}". */
  template: z.string(),
  description: z.string(),
  variables: z.array(z.object({ name: z.string(), type: variableTypeSchema })),
  /** Shown on the home page. */
  featured: z.boolean(),
});
export type Recipe = z.infer<typeof recipeSchema>;

export const recipesSchema = z.object({ recipes: z.array(recipeSchema) });

export const suggestQuerySchema = z.object({ type: variableTypeSchema, q: z.string().trim().max(300).default("") });
export const suggestionsSchema = z.object({ suggestions: z.array(z.string()) });
