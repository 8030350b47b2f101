import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import type { Action } from "@/lib/contracts/action";
import type { Recipe } from "@/lib/contracts/recipes";
import { RecipeDialog } from "./recipe-dialog";
import { RecipeTitle } from "./recipe-title";
import { useRecipes } from "./use-recipes";

export function FeaturedRecipes({ busy, onRun }: { busy: boolean; onRun(action: Action): void }): ReactNode {
  const { data, error } = useRecipes();
  const [opened, setOpened] = useState<{ initial: Recipe | null } | null>(null);
  return (
    <Section title="Or follow a recipe">
      {error && <Notice>{error.message}</Notice>}
      <ul aria-label="Recipes" className="flex flex-wrap gap-2">
        {data?.recipes
          .filter(({ featured }) => featured)
          .map((recipe) => (
            <li key={recipe.id}>
              <Button tone="outline" size="small" onClick={() => setOpened({ initial: recipe })}>
                <RecipeTitle recipe={recipe} />
              </Button>
            </li>
          ))}
        <li>
          <Button tone="quiet" size="small" aria-keyshortcuts="/" onClick={() => setOpened({ initial: null })}>
            All recipes
            <kbd aria-hidden className="rounded border border-ink/25 px-1.5 font-mono text-xs">
              /
            </kbd>
          </Button>
        </li>
      </ul>
      {opened && <RecipeDialog {...opened} busy={busy} onRun={onRun} onClose={() => setOpened(null)} />}
    </Section>
  );
}
