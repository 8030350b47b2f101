import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { FAILSAFE_SCHEMA, load } from "js-yaml";
import { type ZodType, z } from "zod";

/** Every scalar is read as text, so the band 311 and the country NO stay what they are. */
export function readDataFile<T>(file: string, schema: ZodType<T>): T {
  const result = schema.safeParse(load(readFileSync(file, "utf8"), { schema: FAILSAFE_SCHEMA, filename: file }));
  if (!result.success) throw new Error(`${file} is not valid:\n${z.prettifyError(result.error)}`);
  return result.data;
}

export function dataFilesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith(".yaml"))
    .sort()
    .map((name) => path.join(folder, name));
}
