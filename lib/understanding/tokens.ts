import type { Span } from "@/lib/contracts/understanding";
import { fold } from "@/lib/music/names";

/** A word or mark as typed, and its `key`: lower case, without accents or apostrophes. */
export type Token = { text: string; key: string; span: Span };

const LINK = /https?:\/\/[^\s<>"]*[^\s<>".,!?)\]]|spotify:\w+:\w+/;
/** A run of one mark, as in "!!!", is one token. */
const TOKEN = new RegExp(
  String.raw`(?<link>${LINK.source})|[\p{L}\p{N}$][\p{L}\p{N}\p{M}$]*(?:['’\x60´][\p{L}\p{M}]+)?|\n\s*|(?<mark>\S)\k<mark>*`,
  "gu",
);
/** Where a word is two: "Prince's", "d'Adele". */
const JOINT =
  /^(?!(?:it|that|let|what|he|she|there|here|who|how|where|\d+)['’`´]).+(?=['’`´]s$)|^[dl]['’](?=\p{L}{3})/iu;
const PLAIN_MARKS: [RegExp, string][] = [
  [/^[“”„«»]/, '"'],
  [/^[‘’`´]/, "'"],
  [/^[–—―~]/, "-"],
  [/^[\n…]/, "."],
];

export function tokenize(text: string): Token[] {
  return [...text.matchAll(TOKEN)].flatMap(({ 0: whole, index, groups }) => {
    if (groups?.link) return [tokenAt(index, whole, "url")];
    const head = JOINT.exec(whole)?.[0];
    return head
      ? [tokenAt(index, head), tokenAt(index + head.length, whole.slice(head.length))]
      : [tokenAt(index, whole)];
  });
}

export function linksIn(text: string): string[] {
  return text.match(new RegExp(LINK, "g")) ?? [];
}

export function isWord({ key }: Pick<Token, "key">): boolean {
  return /^[\p{L}\p{N}]/u.test(key);
}

/** From the start of the first to the end of the last. */
export function spanOf(parts: readonly { span: Span }[]): Span {
  return [parts[0]?.span[0] ?? 0, parts.at(-1)?.span[1] ?? 0];
}

export function overlap(a: Span, b: Span): boolean {
  return a[0] < b[1] && b[0] < a[1];
}

/** How many characters lie between two spans. */
export function gap(a: Span, b: Span): number {
  return Math.max(b[0] - a[1], a[0] - b[1]);
}

export function inTextOrder<T extends { span: Span }>(parts: readonly T[]): T[] {
  return parts.toSorted((a, b) => a.span[0] - b.span[0]);
}

function tokenAt(start: number, text: string, key = keyOf(text)): Token {
  return { text, key, span: [start, start + text.length] };
}

function keyOf(text: string): string {
  if (/[\p{L}\p{N}]/u.test(text)) return fold(text.replace(/['’`´]/g, "")).replace(/\s/g, "") || text;
  return PLAIN_MARKS.find(([marks]) => marks.test(text))?.[1] ?? [...text][0] ?? text;
}
