import path from "node:path";
import { z } from "zod";
import type { Brief } from "@/lib/contracts/brief";
import { advocateSchema } from "@/lib/contracts/plan";
import type { Add, Criterion } from "@/lib/contracts/query";
import { variableTypeSchema } from "@/lib/contracts/recipes";
import { roleSchema } from "@/lib/contracts/wish";
import { readDataFile } from "@/lib/formats/data-files";
import { allOf } from "@/lib/music/prose";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { add, nameOf } from "@/lib/query/criterion";
import { isName, seedsOf, wanted } from "@/lib/query/kinds";
import { evenOut } from "./mask";

/** Written as a role and a type: "like artist". */
const variableSchema = z
  .string()
  .transform((text) => ({ role: text.split(" ")[0], type: text.split(" ")[1] }))
  .pipe(z.object({ role: roleSchema, type: variableTypeSchema }));
type Variable = z.infer<typeof variableSchema>;

const promptSchema = z.strictObject({
  id: z.string(),
  tool: z.string(),
  agent: advocateSchema,
  template: z.string(),
  variables: z.record(z.string(), variableSchema).default({}),
  /** For the planner alone: not offered as a recipe. */
  internal: z.stringbool().default(false),
  /** Offered on the home page. */
  featured: z.stringbool().default(false),
  /** Its search repeats another's, so it runs only when the request is nearest to it. */
  onlyIfAsked: z.stringbool().default(false),
  examples: z.array(z.string()).default([]),
  /** The dials that this prompt stands for. It is chosen only when the request has them, and as a recipe it sets them. */
  settings: z
    .strictObject({
      obscurity: z.coerce.number().optional(),
      deepCuts: z.stringbool().optional(),
      surprise: z.stringbool().optional(),
    })
    .default({}),
  guidance: z.string(),
});
export type Prompt = z.infer<typeof promptSchema>;

export type FilledPrompt = {
  title: string;
  /** How many parts of the request it speaks to. */
  coverage: number;
};

export function readPrompts(dataFolder: string): Prompt[] {
  return readDataFile(path.join(dataFolder, "toolbox", "prompts.yaml"), z.array(promptSchema));
}

export function render(prompt: Prompt, values: Record<string, string>): string {
  return prompt.template.replace(/\{(\w+)\}/g, (_placeholder, name: string) => values[name] ?? "…");
}

/** The template and the examples, worded as a masked request is. */
export function phrasingsOf(prompt: Prompt): string[] {
  const types = Object.entries(prompt.variables).map(([name, { type }]) => [name, `{${type}}`]);
  return [render(prompt, Object.fromEntries(types)), ...prompt.examples].map(evenOut);
}

/** The prompt with its variables taken from the brief, or null when the brief cannot fill them. */
export function fill(prompt: Prompt, brief: Brief, vocabulary: Vocabulary): FilledPrompt | null {
  if (!hasSettings(brief, prompt)) return null;
  const variables = Object.entries(prompt.variables);
  const values: Record<string, string> = {};
  for (const [name, variable] of variables) {
    // Variables of one kind take one value each, and the last takes all that are left.
    const twins = variables.filter(([, other]) => other.type === variable.type && other.role === variable.role);
    const place = twins.findIndex(([other]) => other === name);
    const taken = valuesFor(variable, brief, vocabulary).slice(
      place,
      place === twins.length - 1 ? undefined : place + 1,
    );
    if (taken.length === 0) return null;
    values[name] = allOf(taken);
  }
  return { title: render(prompt, values), coverage: variables.length + Object.keys(prompt.settings).length };
}

export function editsOfSettings({ settings }: Prompt): Add[] {
  return Object.entries(settings).flatMap(([field, value]) => (value === false ? [] : add(field, "is", value)));
}

/** A level only has to be on the same side of the middle. */
function hasSettings(brief: Brief, prompt: Prompt): boolean {
  return editsOfSettings(prompt).every(({ field, value }) =>
    wanted(brief, field).some((own) => Number(own) > 0.5 === Number(value) > 0.5),
  );
}

function valuesFor({ type, role }: Variable, brief: Brief, vocabulary: Vocabulary): string[] {
  const isSeed = isName({ field: type }) && role !== "want";
  // Any seed has an artist, so it can fill "like artist".
  if (isSeed && type === "artist") return [...new Set(seedsOf(brief).map(({ artist }) => artist.name))];
  const plays = ({ op }: Criterion): boolean =>
    type === "genre" || isName({ field: type }) ? op === (role === "want" ? "is" : "near") : op !== "not";
  const criteria = isSeed ? seedsOf(brief).map(({ criterion }) => criterion) : brief.criteria.filter(plays);
  return criteria.filter(({ field }) => field === type).map((criterion) => nameOf(criterion, vocabulary));
}
