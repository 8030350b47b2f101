import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { LABELS } from "./lattice";

/** A feature's weights, one for each label, begin at its offset in `values`. */
export type Weights = { offsets: ReadonlyMap<string, number>; values: readonly number[] };

/** Checked in one pass. `z.array` parses each item apart, which for 48,000 features slows every start. */
const listOf = <Item>(type: "string" | "number"): z.ZodType<Item[]> =>
  z.custom<Item[]>(
    (list) => Array.isArray(list) && list.every((item) => typeof item === type),
    `Expected a list of ${type}s.`,
  );

const fileSchema = z
  .object({ credit: z.string(), features: listOf<string>("string"), values: listOf<number>("number") })
  .refine(({ features, values }) => values.length === features.length * LABELS.length, {
    error: "Each feature needs one value for each label.",
  });

export function readWeights(dataFolder: string): Weights {
  const file = weightsFile(dataFolder);
  const { data, error } = fileSchema.safeParse(JSON.parse(readFileSync(file, "utf8")));
  if (error)
    throw new Error(`${file} is not valid. Restore it, or run npm run train:tagger.\n${z.prettifyError(error)}`);
  const offsets = new Map<string, number>();
  data.features.forEach((feature, index) => {
    offsets.set(feature, index * LABELS.length);
  });
  return { offsets, values: data.values };
}

export function writeWeights(dataFolder: string, credit: string, byFeature: ReadonlyMap<string, number[]>): void {
  const features = [...byFeature.keys()].sort();
  const values = features.flatMap((feature) => byFeature.get(feature) ?? []);
  writeFileSync(weightsFile(dataFolder), `${JSON.stringify({ credit, features, values })}\n`);
}

function weightsFile(dataFolder: string): string {
  return path.join(dataFolder, "understanding", "tagger.json");
}
