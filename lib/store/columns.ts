import type { ZodType } from "zod";
import { fold } from "@/lib/music/names";

/** Full-width twins for the characters that LIKE treats as patterns. */
const LITERALS: Record<string, string> = { "%": "％", _: "＿", "\\": "＼" };

export function fromJson<T>(schema: ZodType<T>, column: string): T {
  return schema.parse(JSON.parse(column));
}

/** One line, without the control characters and broken surrogates that a text column cannot hold. */
export function plainText(text: string): string {
  return text.replace(/[\s\p{Cc}\p{Cs}]+/gu, " ").trim();
}

/** Applied to both a column and the words sought in it, so that `contains` means the same in every database. */
export function searchable(text: string): string {
  return fold(plainText(text)).replace(/[%_\\]/g, (character) => LITERALS[character] ?? character);
}
