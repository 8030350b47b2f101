import { existsSync } from "node:fs";
import path from "node:path";
import { readVocabulary } from "@/lib/formats/vocabulary-files";

export const DATA_FOLDER = path.join(import.meta.dirname, "..", "data");

export const vocabulary = readVocabulary(DATA_FOLDER);

/** A path in the public test data, or null when that is not on this machine. */
export function testData(...parts: string[]): string | null {
  const folder = process.env.BEATDEBATE_TEST_DATA;
  return folder && existsSync(folder) ? path.resolve(folder, ...parts) : null;
}
