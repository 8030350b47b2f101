import { isFamous } from "@/lib/music/popularity";
import { TERM_KINDS, type Vocabulary } from "@/lib/music/vocabulary";
import type { Gazetteer } from "@/lib/sources/gazetteer";
import { isWord, type Token } from "../tokens";

/** What the encoder is told of a word besides its letters, one bit each. It learns how far to trust them. */
export const HINTS = [
  ...(["capital", "upper-case", "no-space", "artist", "artist-start", "famous-artist"] as const),
  ...(["work", "work-start", "famous-work", "album", "soundtrack", "term-start"] as const),
  ...TERM_KINDS,
];
type Hint = (typeof HINTS)[number];

/** The hints for a phrase as a whole. */
export type LookUp = (phrase: string) => number;

const LONGEST_PHRASE = 7;

export function bits(...hints: (Hint | false | null | undefined)[]): number {
  return hints.reduce((all, hint) => (hint ? all | (1 << HINTS.indexOf(hint)) : all), 0);
}

/** Within each family the longest phrase wins, and its first word is marked. */
const FAMILIES = [
  { members: bits("artist", "famous-artist"), start: bits("artist-start") },
  { members: bits("work", "famous-work", "album", "soundtrack"), start: bits("work-start") },
  { members: bits(...TERM_KINDS), start: bits("term-start") },
];

export function lookUpIn(gazetteer: Gazetteer, vocabulary: Vocabulary): LookUp {
  return (phrase) => {
    const artist = gazetteer.artist(phrase);
    const works = gazetteer.works(phrase);
    return bits(
      artist && "artist",
      isFamous(artist) && "famous-artist",
      works.length > 0 && "work",
      isFamous(works[0]) && "famous-work",
      works.some(({ type }) => type === "album") && "album",
      gazetteer.soundtrackTitle(phrase) !== null && "soundtrack",
      ...vocabulary.meanings(phrase).map(({ kind }) => kind),
    );
  };
}

export function hintsOf(text: string, tokens: readonly Token[], lookUp: LookUp): number[] {
  const hints = tokens.map(({ text: word, span }, index) =>
    bits(
      /^\p{Lu}/u.test(word) && "capital",
      /^\p{Lu}{2}/u.test(word) && "upper-case",
      tokens[index - 1]?.span[1] === span[0] && "no-space",
    ),
  );
  const found = tokens.map((first, from) =>
    isWord(first)
      ? tokens
          .slice(from, from + LONGEST_PHRASE)
          .map((last) => (isWord(last) ? lookUp(text.slice(first.span[0], last.span[1])) : 0))
      : [],
  );
  for (const { members, start } of FAMILIES) {
    for (let from = 0; from < tokens.length; from++) {
      const last = found[from]?.findLastIndex((own) => own & members) ?? -1;
      const own = (found[from]?.[last] ?? 0) & members;
      for (let at = from; at <= from + last; at++) hints[at] = (hints[at] ?? 0) | own | (at === from ? start : 0);
      from += Math.max(0, last);
    }
  }
  return hints;
}
