import { type ZodObject, type ZodType, z } from "zod";
import type { Add } from "@/lib/contracts/query";
import { add } from "@/lib/query/criterion";
import { FIELDS } from "@/lib/query/fields";
import type { Tool } from "./tool";

const INPUTS = FIELDS.flatMap((field) =>
  Object.entries(field.inputs ?? {}).map(([name, { op, description, isSingle }]) => {
    const schema: ZodType = (isSingle ? field.schema : z.array(field.schema).min(1)).describe(description);
    return { name, field, op, schema };
  }),
);

export const INPUT_NAMES = INPUTS.map(({ name }) => name);

export const leadsSchema = z
  .array(z.object({ artist: z.string(), title: z.string().nullable() }))
  .min(1)
  .describe("Suggestions to look up");

/** What an assistant sends to run a tool. */
export function inputSchemaOf({ needs = [], takes = [] }: Tool): ZodObject {
  const all = [...INPUTS, { name: "leads", schema: leadsSchema }];
  const own = all.filter(({ name }) => needs.includes(name) || takes.includes(name));
  return z.object(
    Object.fromEntries(own.map(({ name, schema }) => [name, needs.includes(name) ? schema : schema.optional()])),
  );
}

export function editsOfInput(input: Record<string, unknown>): Add[] {
  return INPUTS.flatMap(({ name, field, op }) =>
    [input[name] ?? []].flat().map((given) => add(field.id, op, field.schema.parse(given))),
  );
}
