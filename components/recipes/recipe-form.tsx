import { type ReactNode, type SyntheticEvent, useState } from "react";
import { Button } from "@/components/ui/button";
import type { Recipe } from "@/lib/contracts/recipes";
import { capitalise } from "@/lib/music/prose";
import { VariableField } from "./variable-field";
import { VARIABLES } from "./variables";

type Props = { recipe: Recipe; busy: boolean; onRun(values: Record<string, string>): void; onBack(): void };

export function RecipeForm({ recipe: { variables }, busy, onRun, onBack }: Props): ReactNode {
  const [values, setValues] = useState<Record<string, string>>({});

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    onRun(values);
  }

  return (
    <form onSubmit={submit} className="grid grid-cols-1 gap-4">
      {variables.map(({ name, type }, place) => {
        const isRepeat = variables.findIndex((other) => other.type === type) < place;
        return (
          <VariableField
            key={name}
            label={capitalise(`${isRepeat ? "other " : ""}${VARIABLES[type].noun}`)}
            type={type}
            value={values[name] ?? ""}
            isFirst={place === 0}
            onChange={(value) => setValues((others) => ({ ...others, [name]: value }))}
          />
        );
      })}
      <div className="mt-1 flex justify-between gap-3">
        <Button tone="outline" onClick={onBack}>
          All recipes
        </Button>
        <Button tone="accent" type="submit" disabled={busy}>
          Find tracks
        </Button>
      </div>
    </form>
  );
}
