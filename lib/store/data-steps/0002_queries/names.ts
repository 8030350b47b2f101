// How names were keyed, and which terms the vocabulary had, when format 2 came in.
import terms from "./terms.json" with { type: "json" };

const PLAIN_LETTERS: Record<string, string> = {
  ...{ ø: "o", æ: "ae", œ: "oe", ß: "ss", ł: "l" },
  ...{ đ: "d", ð: "d", þ: "th", ı: "i", $: "s" },
};

const TERM_KEYS = new Set(
  Object.entries(terms).flatMap(([kind, names]) => names.split(",").map((name) => `${kind}:${nameKey(name)}`)),
);

export function nameKey(name: string): string {
  const folded = name
    .trim()
    .replace(/^the\s+(?=\S)/i, "")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[øæœßłđðþı$]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
  return folded.replace(/&| \+ /g, "and").replace(/[^\p{L}\p{N}\p{M}]+/gu, "") || folded.replace(/\s/g, "");
}

/** Whether the field takes its values from the vocabulary, and this is none of them. */
export function isUnknownTerm(field: string, value: unknown): boolean {
  return field in terms && !TERM_KEYS.has(`${field}:${nameKey(String(value))}`);
}

export function describeYears({ from, to }: { from: number; to: number }): string {
  if (from === to) return String(from);
  if (from % 10 === 0 && to === from + 9) return `${from}s`;
  if (from <= 1000) return `up to ${to}`;
  return to >= 2999 ? `${from} onwards` : `${from}–${to}`;
}
