import type { Span } from "@/lib/contracts/understanding";
import { fold } from "@/lib/music/names";

/** A word or mark as typed, and its `key`: lower case, without accents or apostrophes. */
export type Token = { text: string; key: string; span: Span };

export const LINK = "#link";
export const POSSESSIVE = "'s";

const TOKEN =
  /(?<link>https?:\/\/[^\s<>"]*[^\s<>".,!?)\]]|spotify:\w+:\w+)|[\p{L}\p{N}$][\p{L}\p{N}\p{M}$]*(?:['’`´][\p{L}\p{M}]+)?|\n|\S/gu;
const OWNER = /^(?!(?:it|that|let|what|he|she|there|here|who|how|where|\d+)['’`´]).+(?=['’`´]s$)/iu;
const PLAIN_MARKS: [RegExp, string][] = [
  [/[“”„«»]/, '"'],
  [/[‘’`´]/, "'"],
  [/[–—―~]/, "-"],
  [/[\n…]/, "."],
];

export function tokenize(text: string): Token[] {
  return [...text.matchAll(TOKEN)].flatMap((match) => {
    const [whole] = match;
    if (match.groups?.link) return [tokenAt(match.index, whole, LINK)];
    const owner = OWNER.exec(whole)?.[0];
    if (!owner) return [tokenAt(match.index, whole, keyOf(whole))];
    return [
      tokenAt(match.index, owner, keyOf(owner)),
      tokenAt(match.index + owner.length, whole.slice(owner.length), POSSESSIVE),
    ];
  });
}

export function isWord({ key }: { key: string }): boolean {
  return /^[\p{L}\p{N}]/u.test(key);
}

/** From the start of the first to the end of the last. */
export function spanOf(parts: readonly { span: Span }[]): Span {
  return [parts[0]?.span[0] ?? 0, parts.at(-1)?.span[1] ?? 0];
}

export function overlap(a: Span, b: Span): boolean {
  return a[0] < b[1] && b[0] < a[1];
}

function tokenAt(start: number, text: string, key: string): Token {
  return { text, key, span: [start, start + text.length] };
}

function keyOf(text: string): string {
  if (text.length > 1) return fold(text.replace(/['’`´]/g, "")).replace(/\s/g, "") || text;
  return PLAIN_MARKS.find(([marks]) => marks.test(text))?.[1] ?? (fold(text).replace(/\s/g, "") || text);
}
