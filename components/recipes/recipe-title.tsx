import type { ReactNode } from "react";
import type { Recipe } from "@/lib/contracts/recipes";
import { capitalise } from "@/lib/music/prose";
import { VARIABLES } from "./variables";

/** The template's words at even places, and what its blanks are called at odd ones. */
function piecesOf({ template, variables }: Recipe): string[] {
  return template.split(/\{(\w+)\}/).map((piece, place) => {
    const variable = place % 2 === 1 && variables.find(({ name }) => name === piece);
    return variable ? VARIABLES[variable.type].noun : piece;
  });
}

export function titleOf(recipe: Recipe): string {
  return capitalise(piecesOf(recipe).join(""));
}

/** The title with its blanks marked. */
export function RecipeTitle({ recipe }: { recipe: Recipe }): ReactNode {
  const pieces = piecesOf(recipe).map((text, place) => ({ text, place }));
  return (
    <span className="block first-letter:uppercase">
      {pieces.map(({ text, place }) =>
        place % 2 === 0 ? (
          text
        ) : (
          <span key={place} className="font-normal underline decoration-accent decoration-dashed underline-offset-4">
            {text}
          </span>
        ),
      )}
    </span>
  );
}
