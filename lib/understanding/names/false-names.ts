import { FAMOUS } from "@/lib/music/popularity";
import { isSmallTalk } from "../intent";
import { findPointers } from "../references/pointers";
import { isKeyboardMash } from "./keyboard";
import { KNOWN_ENOUGH, type Message } from "./message";
import type { Tagged } from "./tagger";
import { isMarkedOut } from "./words";

const HAVE_ORIGINS = new Set(["music", "bands", "artists", "singers", "groups", "acts"]);
const CREDITS = new Set(["by", "-"]);

/** Small talk or one vocabulary term is no name, unless the catalogue, quotes or a credit say so. */
export function isPlainTalk({ from, to, artist, work, paired }: Tagged, { words, cues }: Message): boolean {
  const part = words.slice(from, to);
  const isCredited = [words[from - 1], words[to]].some((word) => word && CREDITS.has(word.key));
  const isArtist = artist && ((artist.popularity ?? 0) >= KNOWN_ENOUGH.ordinary || part.some(isMarkedOut));
  if (isArtist || paired || part[0]?.quoted || (work && part.some(isMarkedOut))) return false;
  if (isCredited && words[from - 1]?.span[1] !== part[0]?.span[0]) return false;
  return part[0]?.termEnd === to || part.every(({ key }) => isSmallTalk(key, cues) || cues.words.numbers.has(key));
}

/** "Jazz from Japan" and "like Wilco from Chicago" name a place, though a band has that name too. */
export function isOrigin({ from, to, artist, paired }: Tagged, { words, line, cues, candidates }: Message): boolean {
  if (words[from]?.termEnd !== to) return false;
  const isPlaceBy = (cue: RegExp): boolean => words[from]?.sort === "@place" && line.fits({ from, to }, cue);
  if (isPlaceBy(cues.names.place)) return true;
  if ((artist?.popularity ?? 0) < FAMOUS && isPlaceBy(cues.names.likelyPlace)) return true;
  if (words[from - 1]?.key !== "from") return false;
  const before = words.slice(Math.max(0, from - 4), from - 1);
  if (HAVE_ORIGINS.has(before.at(-1)?.key ?? "") || before.some(({ termEnd }) => termEnd === from - 1)) return true;
  return !paired && words[from]?.sort === "@place" && candidates.some((other) => other.artist && other.to === from - 1);
}

/** "Songs by women" asks for a voice, and "songs by Women" for the band. */
export function isVoice({ from, to, artist }: Tagged, { words }: Message): boolean {
  const first = words[from];
  const isTerm = first?.sort === "@voice" && first.termEnd === to && first.text === first.key;
  return isTerm && words[from - 1]?.key === "by" && (artist?.popularity ?? 0) < FAMOUS;
}

/** In a huge catalogue "The First One" is somebody's song too, but only quotes or its artist make it so. */
export function pointingTest({ words, line, memory, cues }: Message): (name: Tagged) => boolean {
  const pointers = memory.answers.length > 0 ? findPointers(line, memory, cues) : [];
  const masks = pointers.flatMap(({ span, tracks }) => (tracks.length > 0 ? [{ key: "@reference", span }] : []));
  const outside = new Set(line.masked(masks).units);
  return ({ from, to, paired }) => {
    const isVouchedFor = paired || words[from]?.quoted || words[to]?.key === "by";
    return !isVouchedFor && words.slice(from, to).every((word) => !outside.has(word));
  };
}

/** Keys struck at random are no name, unless a catalogue has them or the message says that they are one. */
export function isGibberish(name: Tagged, { words, line, cues }: Message): boolean {
  const part = words.slice(name.from, name.to);
  if (name.artist || name.work || part[0]?.quoted) return false;
  return isKeyboardMash(part.map(({ key }) => key)) && !line.fits(name, cues.names.naming);
}
