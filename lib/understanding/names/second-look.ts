import type { Memory } from "@/lib/contracts/memory";
import { recentTracks } from "@/lib/memory/memory";
import type { Cues } from "../cues";
import { NOT_ENGLISH } from "../english";
import { isSmallTalk } from "../intent";
import { Line } from "../line";
import { findPointers } from "../references/pointers";
import { isWord } from "../tokens";
import type { Candidate } from "./candidates";
import { everydayTest } from "./everyday";
import { withFrames } from "./frames";
import { type Tagged, withoutOverlaps } from "./tagger";
import { wholeNames, withoutTrailingBan } from "./whole-names";
import { isMarkedOut, type Word } from "./words";

type Message = { words: readonly Word[]; candidates: readonly Candidate[]; memory: Memory; cues: Cues };

const PROBABILITY = { certain: 0.95, overlooked: 0.6 };
/** How well known an artist must be to count against the tagger: by an odd name, or by ordinary words. */
const KNOWN_ENOUGH = { odd: 0.4, ordinary: 0.6 };
const HAVE_ORIGINS = new Set(["music", "bands", "artists", "singers", "groups", "acts"]);
const CREDITS = new Set(["by", "-"]);

/** Corrects the tagger with what it cannot learn from forum titles: small talk, the screen, a catalogue's big names. */
export function secondLook(tagged: readonly Tagged[], message: Message): Tagged[] {
  const { words, candidates } = message;
  const line = new Line(words);
  const pointing = pointingWords(line, message);
  const isEveryday = everydayTest(words, line, message.cues);
  const famous = candidates.filter(({ work }) => (work?.popularity ?? 0) >= KNOWN_ENOUGH.ordinary);
  const titleEndingAt = new Map(famous.toReversed().map((title) => [title.to, title]));
  const kept = tagged
    .filter(
      (name) => !isPlainTalk(name, message) && !isOrigin(name, line, message) && !isPointing(name, pointing, words),
    )
    .map((name) => withoutTrailingBan(widened(name, titleEndingAt), words));
  const names = withoutOverlaps([
    ...candidates.flatMap((candidate) => symbolName(candidate, message) ?? shownTitle(candidate, line, message) ?? []),
    ...kept.map(
      (name): Tagged => (kept.length === 1 && isMislabelled(name, words) ? { ...name, label: "artist" } : name),
    ),
  ]);
  const taken = new Set(names.flatMap(({ from, to }) => words.slice(from, to)));
  const overlooked = candidates
    .filter((candidate) => isUnmistakable(candidate, message))
    .filter(({ from, to }) => !words.slice(from, to).some((word) => taken.has(word)))
    .sort((a, b) => b.to - a.to)
    .map((candidate): Tagged => ({ ...candidate, label: "artist", probability: PROBABILITY.overlooked }));
  const framed = withFrames(withoutOverlaps([...names, ...overlooked]), message);
  const whole = withoutOverlaps(wholeNames(tagged, candidates, words)).filter(
    (name) => !isPointing(name, pointing, words),
  );
  const isFree = (name: Tagged): boolean => whole.every(({ from, to }) => name.to <= from || name.from >= to);
  const rest = framed.filter((name) => isFree(name) && !isEveryday(name) && !isPointing(name, pointing, words));
  return withoutOverlaps([...whole, ...rest]);
}

/** Small talk or one vocabulary term is no name, unless the catalogue, quotes or a credit say so. */
function isPlainTalk({ from, to, artist, work, paired }: Tagged, { words, cues }: Message): boolean {
  const part = words.slice(from, to);
  const isCredited = [words[from - 1], words[to]].some((word) => word && CREDITS.has(word.key));
  const isArtist = artist && ((artist.popularity ?? 0) >= KNOWN_ENOUGH.ordinary || part.some(isMarkedOut));
  if (isArtist || paired || part[0]?.quoted || (work && part.some(isMarkedOut))) return false;
  if (isCredited && words[from - 1]?.span[1] !== part[0]?.span[0]) return false;
  return part[0]?.termEnd === to || part.every(({ key }) => isSmallTalk(key, cues) || cues.words.numbers.has(key));
}

/** "Jazz from Japan" and "bands from Chicago" name a place, though a band has that name too. */
function isOrigin({ from, to }: Tagged, line: Line, { words, cues }: Message): boolean {
  if (words[from]?.termEnd !== to) return false;
  if (words[from]?.sort === "@place" && line.fits({ from, to }, cues.names.place)) return true;
  const before = words.slice(Math.max(0, from - 4), from - 1);
  const hasOrigin = HAVE_ORIGINS.has(before.at(-1)?.key ?? "") || before.some(({ termEnd }) => termEnd === from - 1);
  return words[from - 1]?.key === "from" && hasOrigin;
}

/** The words of phrases that point at a shown track. */
function pointingWords(line: Line, { words, memory, cues }: Message): Set<Word> {
  const pointers = memory.answers.length > 0 ? findPointers(line, memory, cues) : [];
  const spans = pointers.flatMap(({ span, tracks }) => (tracks.length > 0 ? [{ key: "@reference", span }] : []));
  const left = new Set(line.masked(spans).units);
  return new Set(words.filter((word) => !left.has(word)));
}

/** In a huge catalogue "The First One" is somebody's song too, but only quotes or its artist make it so. */
function isPointing({ from, to, paired }: Tagged, pointing: ReadonlySet<Word>, words: readonly Word[]): boolean {
  const isVouchedFor = paired || words[from]?.quoted || words[to]?.key === "by";
  return !isVouchedFor && words.slice(from, to).every((word) => pointing.has(word));
}

/** An unknown name that is the end of a famous title is that title: "smells like teen spirit". */
function widened(name: Tagged, endingAt: ReadonlyMap<number, Candidate>): Tagged {
  const whole = endingAt.get(name.to);
  const isPart = whole && !name.artist && !name.paired && whole.from <= name.from - 2;
  return isPart ? { ...whole, label: "work", probability: name.probability } : name;
}

/** "Play No Doubt": a well-known artist's name, which is no known title. */
function isMislabelled({ label, artist, work, from }: Tagged, words: readonly Word[]): boolean {
  const fame = artist?.popularity ?? 0;
  return label === "work" && !words[from]?.quoted && fame >= KNOWN_ENOUGH.odd && fame >= (work?.popularity ?? 0);
}

/** A known artist's name that could hardly be there by accident. */
function isUnmistakable({ from, to, artist }: Candidate, { words, cues }: Message): boolean {
  if (!artist || (words[from]?.termEnd ?? 0) >= to) return false;
  const part = words.slice(from, to);
  const content = part.filter(
    (word) => isWord(word) && !cues.words.chat.has(word.key) && !cues.words.grammar.has(word.key),
  );
  const isOdd = content.some(
    ({ sort, key }) => key.length > 3 && (sort === `rarity${NOT_ENGLISH}` || sort === "digits") && /\p{L}/u.test(key),
  );
  const isCredited = words[from - 1]?.key === "by" && !part.every(({ key }) => cues.words.grammar.has(key));
  const standsOut = isCredited || content.length > 1 || (part.some(isMarkedOut) && words[from]?.termEnd === null);
  // "Like Can" is a whole request, and nothing else could be meant.
  const isWholeRequest =
    words[from - 1]?.key === "like" && to === words.length && part.every(({ shape }) => shape.endsWith("Xx"));
  return (
    (artist.popularity ?? 0) >=
    (isOdd || isWholeRequest ? KNOWN_ENOUGH.odd : standsOut ? KNOWN_ENOUGH.ordinary : Infinity)
  );
}

/** The band !!! is told from excitement by the word before it: "like !!!". */
function symbolName(candidate: Candidate, { words, cues }: Message): Tagged | null {
  const [before, first] = [words[candidate.from - 1], words[candidate.from]];
  if (!before || !first || isWord(first) || !(candidate.artist || first.key === "!")) return null;
  const standsApart = cues.words.beforeName.has(before.key) && before.span[1] !== first.span[0];
  return standsApart ? { ...candidate, label: "artist", probability: PROBABILITY.certain } : null;
}

function shownTitle(candidate: Candidate, line: Line, { words, memory, cues }: Message): Tagged | null {
  const { from, to, work } = candidate;
  if (!work || !recentTracks(memory).some(({ title, artist }) => title === work.title && artist === work.artist))
    return null;
  const isPlain = words[from]?.termEnd === to || words.slice(from, to).every(({ key }) => isSmallTalk(key, cues));
  if (isPlain || !line.fits(candidate, cues.references.shownTitle)) return null;
  return { ...candidate, label: "work", probability: PROBABILITY.certain };
}
