import { readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { scatter } from "@/lib/music/numbers";

const HELD_OUT_SHARE = 0.2;

const labelledSchema = z.object({
  text: z.string(),
  entities: z.array(z.object({ type: z.string(), text: z.string() })),
});
export type Labelled = z.infer<typeof labelledSchema>;

const dialogSchema = z.object({
  id: z.string(),
  turns: z.array(z.object({ text: z.string(), intents: z.array(z.string()), attributes: z.array(z.string()) })),
});
export type Dialog = z.infer<typeof dialogSchema>;

/** The fixed part of each set that is scored, and that nothing is trained or tuned on. */
export function isHeldOut(text: string): boolean {
  return scatter(text) < HELD_OUT_SHARE;
}

export function readLabelled(testData: string, set: "names" | "descriptors"): Labelled[] {
  return readLines(testData, set, labelledSchema);
}

export function readDialogs(testData: string): Dialog[] {
  return readLines(testData, "dialogs", dialogSchema);
}

export function readLines<T>(testData: string, set: string, schema: z.ZodType<T>): T[] {
  const lines = readFileSync(path.join(testData, "eval", `${set}.jsonl`), "utf8").split("\n");
  return lines.filter((line) => line.trim()).map((line) => schema.parse(JSON.parse(line)));
}
