import type { Cues } from "../cues";
import { rarityOf } from "../english";
import { Line } from "../line";
import type { Lexicon } from "../terms/lexicon";
import { isWord, type Token } from "../tokens";

/** A token with what the tagger knows of it. */
export type Word = Token & {
  /** Its capitals, as against the habit of the whole message. */
  shape: string;
  /** A grammar word or mark itself, a term's kind, or how rare a word it is. */
  sort: string;
  /** Where the vocabulary term that starts here ends. */
  termEnd: number | null;
  quoted: boolean;
  bracketed: boolean;
};

export function describeWords(tokens: readonly Token[], lexicon: Lexicon, cues: Cues): Word[] {
  const habit = casingHabit(tokens);
  const terms = lexicon.match(new Line(tokens));
  const kindAt = new Map(
    terms.flatMap(({ from, to, mention }) => tokens.slice(from, to).map((token) => [token, mention.type])),
  );
  const termEnds = new Map(terms.map(({ from, to }) => [from, to]));
  let quoted = false;
  let bracketed = false;
  return tokens.map((token, index) => {
    if (token.key === '"') quoted = !quoted;
    if ("([".includes(token.key)) bracketed = true;
    if (")]".includes(token.key)) bracketed = false;
    const opensSentence = index === 0 || ".!?".includes(tokens[index - 1]?.key ?? "");
    const shape = isWord(token) ? `${habit}${capitalsOf(token.text)}${opensSentence ? "^" : ""}` : token.key;
    const kind = kindAt.get(token);
    const sort = kind ? `@${kind}` : sortOf(token, cues);
    return { ...token, shape, sort, termEnd: termEnds.get(index) ?? null, quoted, bracketed };
  });
}

/** Capitalised in the middle of an ordinary sentence. */
export function isMarkedOut({ shape }: Word): boolean {
  return shape === "mixed:Xx";
}

function sortOf(token: Token, { words }: Cues): string {
  if (!isWord(token) || words.grammar.has(token.key)) return token.key;
  if (words.chat.has(token.key)) return "chat";
  if (/^\d/.test(token.key)) return /^(?:\d\d|\d{4})s$|^(?:19|20)\d\d$/.test(token.key) ? "@era" : "digits";
  return `rarity${rarityOf(token.key)}`;
}

/** A capital says much in an ordinary sentence, and little where every word or none has one. */
function casingHabit(tokens: readonly Token[]): string {
  const words = tokens.filter(({ text, key }) => /^\p{L}/u.test(text) && !/^i(?:m|d|ve)?$/.test(key));
  const capitalised = words.slice(1).filter(({ text }) => /^\p{Lu}/u.test(text)).length;
  if (capitalised === 0 || words.every(({ text }) => text === text.toUpperCase())) return "flat:";
  return words.slice(1).some(({ text }) => /^\p{Ll}.{3}/u.test(text)) ? "mixed:" : "title:";
}

function capitalsOf(text: string): string {
  if (!/\p{Lu}/u.test(text)) return /\p{Ll}/u.test(text) ? "x" : "0";
  if (text === text.toUpperCase()) return text.length > 1 ? "XX" : "X";
  return /^.+\p{Lu}/u.test(text) ? "xX" : "Xx";
}
