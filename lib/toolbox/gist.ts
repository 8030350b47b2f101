import path from "node:path";
import { z } from "zod";
import { readDataFile } from "@/lib/formats/data-files";
import { fold } from "@/lib/music/names";

const wordsSchema = z.string().transform((text) => new Set(text.split(" ")));
const blanksSchema = z.strictObject({
  filler: wordsSchema,
  grammar: wordsSchema,
  negations: wordsSchema,
  examples: z.array(z.string()),
});
/** Words and sentences that say nothing of the music that is wanted. */
export type Blanks = z.infer<typeof blanksSchema>;

export function readBlanks(dataFolder: string): Blanks {
  return readDataFile(path.join(dataFolder, "toolbox", "blanks.yaml"), blanksSchema);
}

/** The words of a masked request that describe the wish: not the names, the asking, or what a clause rules out. */
export function gistOf(masked: string, { filler, grammar, negations }: Blanks): string[] {
  const clauses = masked.replace(/\{\w+\}|['’]/g, "").split(/[,.;!?]|\bbut\b/);
  const words = clauses.flatMap((clause) => {
    const all: string[] = fold(clause).match(/\p{L}+/gu) ?? [];
    const negation = all.findIndex((word) => negations.has(word));
    return all.slice(0, negation < 0 ? undefined : negation).filter((word) => !filler.has(word));
  });
  const start = words.findIndex((word) => !grammar.has(word));
  return start < 0 ? [] : words.slice(start);
}
