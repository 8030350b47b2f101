import { type ReactNode, useState } from "react";
import { Dialog } from "@/components/ui/dialog";
import type { Action } from "@/lib/contracts/action";
import type { Recipe } from "@/lib/contracts/recipes";
import { RecipeForm } from "./recipe-form";
import { RecipeMenu } from "./recipe-menu";
import { titleOf } from "./recipe-title";

type Props = {
  /** Without one, the dialog opens on the menu. */
  initial?: Recipe | null;
  busy: boolean;
  onRun(action: Action): void;
  onClose(): void;
};

/** Open for as long as it is rendered. */
export function RecipeDialog({ initial = null, busy, onRun, onClose }: Props): ReactNode {
  const [recipe, setRecipe] = useState(initial);
  const [opener] = useState(() => document.activeElement);

  function run({ id }: Recipe, values: Record<string, string>): void {
    onRun({ type: "recipe", prompt: id, values });
    onClose();
  }

  function choose(chosen: Recipe): void {
    if (chosen.variables.length === 0 && !busy) run(chosen, {});
    else setRecipe(chosen);
  }

  return (
    <Dialog
      open
      onOpenChange={onClose}
      onClosed={() => opener instanceof HTMLElement && opener.focus({ preventScroll: true })}
      // Escape closes an open list of suggestions first.
      onEscapeKeyDown={(event) => {
        if (event.target instanceof Element && event.target.matches("form [aria-expanded=true]"))
          event.preventDefault();
      }}
      title={recipe ? titleOf(recipe) : "Recipes"}
      description={recipe?.description ?? "Choose a way to ask, then fill in the blanks."}
    >
      {recipe ? (
        <RecipeForm
          recipe={recipe}
          busy={busy}
          onRun={(values) => run(recipe, values)}
          onBack={() => setRecipe(null)}
        />
      ) : (
        <RecipeMenu onChoose={choose} />
      )}
    </Dialog>
  );
}
