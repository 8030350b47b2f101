import type { Labelled } from "@/bench/eval/understanding/public-sets";
import type { Span } from "@/lib/contracts/understanding";
import { phraseKey } from "@/lib/music/names";
import type { Label } from "@/lib/understanding/names/lattice";
import { isWord, spanOf, type Token, tokenize } from "@/lib/understanding/tokens";

/** Text in pieces, each a name or not. */
export type Example = { text: string; label: Label | null }[];

export function textOf(example: Example): string {
  return example.map((piece) => piece.text).join("");
}

export function namesOf(example: Example): { span: Span; label: Label }[] {
  let offset = 0;
  return example.flatMap(({ text, label }) => {
    offset += text.length;
    return label ? [{ span: [offset - text.length, offset], label }] : [];
  });
}

export function lowerCased(example: Example): Example {
  return example.map((piece) => ({ ...piece, text: piece.text.toLowerCase() }));
}

/** As people type in a hurry: no capitals and no punctuation. */
export function stripped(example: Example): Example {
  return lowerCased(example).map((piece) => ({
    ...piece,
    text: piece.text.replace(/['’]/g, "").replace(/["“”‘,:?!()-]/g, " "),
  }));
}

/** Finds each labelled name in its request. The labels have lost their punctuation, so some cannot be found. */
export function align({ text, entities }: Labelled): Example | null {
  const tokens = tokenize(text);
  const names = entities.flatMap((entity) =>
    entity.text
      .split("|")
      .map((name) => ({ key: phraseKey(name), label: entity.type === "artist" ? "artist" : "work" }) as const),
  );
  const found = names.map(({ key, label }) => occurrences(key, tokens).map((span) => ({ span, label })));
  if (found.some((spans) => spans.length === 0)) return null;
  const example: Example = [];
  let offset = 0;
  for (const { span, label } of found.flat().sort((a, b) => a.span[0] - b.span[0] || b.span[1] - a.span[1])) {
    if (span[0] < offset) continue;
    example.push({ text: text.slice(offset, span[0]), label: null }, { text: text.slice(...span), label });
    offset = span[1];
  }
  return [...example, { text: text.slice(offset), label: null }];
}

function occurrences(key: string, tokens: readonly Token[]): Span[] {
  return tokens.flatMap((first, from) => {
    let spelt = "";
    for (const [offset, token] of (isWord(first) ? tokens.slice(from) : []).entries()) {
      spelt += /[\p{L}\p{N}&]/u.test(token.text) ? phraseKey(token.text) : "";
      if (spelt === key) return [spanOf(tokens.slice(from, from + offset + 1).filter(isWord))];
      if (!key.startsWith(spelt)) break;
    }
    return [];
  });
}
