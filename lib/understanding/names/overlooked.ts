import { recentTracks } from "@/lib/memory/memory";
import { NOT_ENGLISH } from "../english";
import { isSmallTalk } from "../intent";
import { isWord } from "../tokens";
import type { NameSpan } from "./candidates";
import { KNOWN_ENOUGH, type Message } from "./message";
import type { Tagged } from "./tagger";
import { isMarkedOut } from "./words";

const PROBABILITY = { certain: 0.95, overlooked: 0.6 };

/** Names that the tagger has no means to see: one made of marks, and a title that is on screen. */
export function certainNames(message: Message): Tagged[] {
  return message.candidates.flatMap(
    (candidate) => symbolName(candidate, message) ?? shownTitle(candidate, message) ?? [],
  );
}

/** Known artists whose names could hardly be there by accident, the longer of two first. */
export function unmistakableArtists(message: Message): Tagged[] {
  return message.candidates
    .filter((candidate) => isUnmistakable(candidate, message))
    .sort((a, b) => b.to - a.to)
    .map((candidate) => ({ ...candidate, label: "artist", probability: PROBABILITY.overlooked }));
}

function isUnmistakable({ from, to, artist }: NameSpan, { words, cues }: Message): boolean {
  if (!artist || (words[from]?.termEnd ?? 0) >= to) return false;
  const part = words.slice(from, to);
  const content = part.filter((word) => isWord(word) && !isSmallTalk(word.key, cues));
  const isOdd = content.some(
    ({ sort, key }) => key.length > 3 && (sort === `rarity${NOT_ENGLISH}` || sort === "digits") && /\p{L}/u.test(key),
  );
  const isCredited = words[from - 1]?.key === "by" && !part.every(({ key }) => cues.words.grammar.has(key));
  const standsOut = isCredited || content.length > 1 || (part.some(isMarkedOut) && words[from]?.termEnd === null);
  // "Like Can" is a whole request, and nothing else could be meant.
  const isWholeRequest =
    words[from - 1]?.key === "like" && to === words.length && part.every(({ shape }) => shape.endsWith("Xx"));
  const fame = artist.popularity ?? 0;
  return isOdd || isWholeRequest ? fame >= KNOWN_ENOUGH.odd : standsOut && fame >= KNOWN_ENOUGH.ordinary;
}

/** The band !!! is told from excitement by the word before it: "like !!!". */
function symbolName(candidate: NameSpan, { words, cues }: Message): Tagged | null {
  const [before, first] = [words[candidate.from - 1], words[candidate.from]];
  if (!before || !first || isWord(first) || !(candidate.artist || first.key === "!")) return null;
  const standsApart = cues.words.beforeName.has(before.key) && before.span[1] !== first.span[0];
  return standsApart ? { ...candidate, label: "artist", probability: PROBABILITY.certain } : null;
}

function shownTitle(candidate: NameSpan, { words, line, memory, cues }: Message): Tagged | null {
  const { from, to, work } = candidate;
  if (!work || !recentTracks(memory).some(({ title, artist }) => title === work.title && artist === work.artist))
    return null;
  const isPlain = words[from]?.termEnd === to || words.slice(from, to).every(({ key }) => isSmallTalk(key, cues));
  if (isPlain || !line.fits(candidate, cues.references.shownTitle)) return null;
  return { ...candidate, label: "work", probability: PROBABILITY.certain };
}
