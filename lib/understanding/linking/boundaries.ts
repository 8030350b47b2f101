import type { Span } from "@/lib/contracts/understanding";
import { nameKey } from "@/lib/music/names";
import { isFamous } from "@/lib/music/popularity";
import { TERM_KINDS } from "@/lib/music/vocabulary";
import type { Phrase } from "../encoder/decode";
import { NAME_KINDS } from "../encoder/labels";
import type { Knowledge } from "../knowledge";
import { isWord, overlap, spanOf, tokenize } from "../tokens";
import { isWork } from "./names";

const MOST_PARTS = 3;
const MOST_WORDS = 8;
/** How far a phrase may grow, in words at each end, and how long a name has to be not to occur by accident. */
const WIDENED = { words: 2, shortestName: 9 };
const LONGEST_WORD = 20;
const LISTED_KINDS = ["artist", "genre", "mood", "instrument"] as const;

/** Where the catalogue or the vocabulary knows better where a phrase ends. */
export function withKnownBoundaries(phrases: readonly Phrase[], knowledge: Knowledge): Phrase[] {
  const result: Phrase[] = [];
  for (let from = 0; from < phrases.length; ) {
    let length = Math.min(MOST_PARTS, phrases.length - from);
    while (length > 1 && !joined(phrases.slice(from, from + length), knowledge)) length--;
    const parts = phrases.slice(from, from + length);
    result.push(
      ...[
        joined(parts, knowledge) ?? parts.flatMap((part) => divided(widened(part, phrases, knowledge), knowledge)),
      ].flat(),
    );
    from += length;
  }
  return result;
}

/** "Earth, Wind & Fire" and "dark ambient" are one thing each. */
function joined(parts: Phrase[], { text, gazetteer, vocabulary }: Knowledge): Phrase | null {
  const [first, last] = [parts[0], parts.at(-1)];
  if (!first || !last || first === last) return null;
  const span = spanOf(parts);
  const whole = { text: text.slice(...span), span };
  const areOf = (kinds: readonly string[]): boolean => parts.every(({ kind }) => kinds.includes(kind));
  if (areOf(NAME_KINDS) && gazetteer.artist(whole.text)) return { ...first, ...whole, kind: "artist" };
  const isGenre = areOf(TERM_KINDS) && !/[,/]/.test(whole.text) && vocabulary.find("genre", whole.text);
  return isGenre ? { ...last, ...whole, kind: "genre" } : null;
}

/** The encoder may see only a part of a famous name: the "punk" of "daft punk". */
function widened(phrase: Phrase, all: readonly Phrase[], { text, gazetteer }: Knowledge): Phrase {
  if (!["artist", "track", "album", "genre"].includes(phrase.kind) || gazetteer.artist(phrase.text)) return phrase;
  const [start, end] = phrase.span;
  const near = Math.max(0, start - LONGEST_WORD * WIDENED.words);
  const starts = tokenize(text.slice(near, start))
    .slice(-WIDENED.words)
    .map(({ span }) => near + span[0]);
  const ends = tokenize(text.slice(end, end + LONGEST_WORD * WIDENED.words))
    .slice(0, WIDENED.words)
    .map(({ span }) => end + span[1]);
  const isKnown = gazetteer.works(phrase.text).length > 0;
  for (const span of [...starts, start].flatMap((from) => [...ends.toReversed(), end].map((to): Span => [from, to]))) {
    const words = text.slice(...span);
    const isMore =
      nameKey(words) !== nameKey(phrase.text) && words.length >= WIDENED.shortestName && /^\w.*\w$/.test(words);
    if (!isMore || all.some((other) => other !== phrase && overlap(other.span, span))) continue;
    if (isFamous(gazetteer.artist(words))) return { ...phrase, kind: "artist", text: words, span };
    if (isWork(phrase) && !isKnown && isFamous(gazetteer.works(words)[0])) return { ...phrase, text: words, span };
  }
  return phrase;
}

/** "Drake kendrick lamar" and "edm dubstep" are lists, as the whole is unknown and every part is known. */
function divided(phrase: Phrase, { text, gazetteer, vocabulary }: Knowledge): Phrase[] {
  if (phrase.kind === "era") return dividedEra(phrase);
  const kind = LISTED_KINDS.find((other) => other === phrase.kind);
  const words = tokenize(phrase.text).filter(isWord);
  if (!kind || words.length > MOST_WORDS) return [phrase];
  const spanAt = (from: number, to: number): Span => {
    const [start, end] = spanOf(words.slice(from, to));
    return [phrase.span[0] + start, phrase.span[0] + end];
  };
  const isKnown = (span: Span): boolean => {
    const part = text.slice(...span);
    return Boolean(kind === "artist" ? isFamous(gazetteer.artist(part)) : vocabulary.find(kind, part));
  };
  if (kind === "artist" && gazetteer.nearestArtist(phrase.text)) return [phrase];
  const spans: Span[] = [];
  for (let from = 0; from < words.length; ) {
    let to = words.length;
    while (to > from && !isKnown(spanAt(from, to))) to--;
    if (to > from) spans.push(spanAt(from, to));
    else if (words[from]?.key !== "and") return [phrase];
    from = Math.max(to, from + 1);
  }
  return spans.length > 1 ? spans.map((span) => ({ ...phrase, text: text.slice(...span), span })) : [phrase];
}

/** "The 70s or 90s" leaves out the 80s. */
function dividedEra(phrase: Phrase): Phrase[] {
  const decades = [...phrase.text.matchAll(/\b\d*0'?s\b/g)];
  const isList = decades.length > 1 && /^(?:the|and|or|\d*0'?s|[ ,&'])+$/i.test(phrase.text);
  if (!isList) return [phrase];
  return decades.map(({ 0: text, index }) => ({
    ...phrase,
    text,
    span: [phrase.span[0] + index, phrase.span[0] + index + text.length],
  }));
}
