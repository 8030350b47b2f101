import { Command } from "cmdk";
import type { ReactNode } from "react";
import { Input } from "@/components/ui/input";
import { Notice } from "@/components/ui/notice";
import type { Recipe } from "@/lib/contracts/recipes";
import { RecipeTitle, titleOf } from "./recipe-title";
import { useRecipes } from "./use-recipes";

/** Every typed word must be in the title. Looser matching would keep most of such short lines. */
function matchWords(title: string, search: string): number {
  const words = search.toLowerCase().split(" ");
  return Number(words.every((word) => title.toLowerCase().includes(word)));
}

export function RecipeMenu({ onChoose }: { onChoose(recipe: Recipe): void }): ReactNode {
  const { data, error } = useRecipes();
  if (error) return <Notice problem>{error.message}</Notice>;
  return (
    <Command label="Search the recipes" filter={matchWords} loop>
      <Command.Input asChild autoFocus>
        <Input placeholder="Gems, era, between…" />
      </Command.Input>
      {/* One height whatever matches. It cuts a row in half, to show that the list scrolls. */}
      <div className="mt-3 flex h-76 flex-col">
        <Command.Empty className="pt-2 text-muted text-sm">
          {data ? "No recipe has those words. Close this and ask in your own." : "Loading…"}
        </Command.Empty>
        <Command.List label="Recipes" className="-mx-2.5 overflow-y-auto">
          {data?.recipes.map((recipe) => (
            <Command.Item
              key={recipe.id}
              value={titleOf(recipe)}
              onSelect={() => onChoose(recipe)}
              className="cursor-pointer rounded-lg px-2.5 py-2 font-medium text-sm data-[selected=true]:bg-ink data-[selected=true]:text-paper"
            >
              <RecipeTitle recipe={recipe} />
            </Command.Item>
          ))}
        </Command.List>
      </div>
    </Command>
  );
}
