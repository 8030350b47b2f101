import type { ZodType } from "zod";
import { fold } from "@/lib/music/names";
import { oneLine } from "@/lib/music/prose";

/** Full-width twins for the characters that LIKE treats as patterns. */
const LITERALS: Record<string, string> = { "%": "％", _: "＿", "\\": "＼" };

export function fromJson<T>(schema: ZodType<T>, column: string): T {
  return schema.parse(JSON.parse(column));
}

/** Applied to both a column and the words sought in it, so that `contains` means the same in every database. */
export function searchable(text: string): string {
  return fold(oneLine(text)).replace(/[%_\\]/g, (character) => LITERALS[character] ?? character);
}
