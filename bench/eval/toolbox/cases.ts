import path from "node:path";
import { z } from "zod";
import { readDataFile } from "@/lib/formats/data-files";

const listsSchema = z.record(z.string(), z.array(z.string()));

const byPrompt = readDataFile(path.join(import.meta.dirname, "paraphrases.yaml"), listsSchema);
const unnamed = readDataFile(
  path.join(import.meta.dirname, "wishes.yaml"),
  z.strictObject({ wishes: listsSchema, blanks: z.array(z.string()) }),
);

export const PARAPHRASES = Object.entries(byPrompt).flatMap(([prompt, texts]) =>
  texts.map((text) => ({ text, prompt })),
);
export const WISHES = Object.entries(unnamed.wishes).map(([text, moods]) => ({ text, moods }));
export const BLANKS = unnamed.blanks.map((text) => ({ text }));
