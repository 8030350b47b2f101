import type { Cues } from "../cues";
import { NOT_ENGLISH } from "../english";
import { isSmallTalk } from "../intent";
import { Line } from "../line";
import { isWord } from "../tokens";
import type { NameSpan } from "./candidates";
import { clearOf, type Message } from "./message";
import { type Tagged, withoutOverlaps } from "./tagger";
import { isMarkedOut, type Word } from "./words";

const PROBABILITY = 0.5;
const LONGEST = { artist: 4, work: 6 };

/** Lets the frame of a request settle a name's kind ("the band …") and find a missed one ("add … by Sade"). */
export function withFrames(names: readonly Tagged[], message: Message): Tagged[] {
  const { words, candidates, cues } = message;
  const settled = names.map((name): Tagged => ({ ...name, label: framedLabel(name, message) }));
  const isFree = clearOf(settled, words);
  const artistStarts = new Set(settled.flatMap(({ label, from }) => (label === "artist" ? [from] : [])));
  // Only each artist's first word is masked, so that positions stay those of the words.
  const line = new Line(words.map((word, index) => (artistStarts.has(index) ? { ...word, key: "@artist" } : word)));
  const missed = candidates.flatMap((candidate): Tagged[] => {
    const part = words.slice(candidate.from, candidate.to);
    if (part.length > LONGEST.work || !part.every(isWord) || !isFree(candidate)) return [];
    const label = askedLabel(candidate, part, line, cues);
    return label ? [{ ...candidate, label, probability: PROBABILITY }] : [];
  });
  return withoutOverlaps([...settled, ...missed]);
}

function framedLabel(name: Tagged, { words, line, cues }: Message): Tagged["label"] {
  if (name.paired || words[name.to]?.key === "by") return name.label;
  if (line.fits(name, cues.names.artist)) return "artist";
  if (!name.artist && line.fits(name, cues.names.work)) return "work";
  // "Play Wheezer": no known title, but one slip from an artist.
  return name.misspelt && !name.work && !words[name.from]?.quoted ? "artist" : name.label;
}

function askedLabel(candidate: NameSpan, part: readonly Word[], line: Line, cues: Cues): Tagged["label"] | null {
  const content = part.filter(({ key }) => !isSmallTalk(key, cues));
  if (content.length === 0 || content.some(({ sort }) => sort.startsWith("@"))) return null;
  const mayBeArtist =
    part.length <= LONGEST.artist && content.some((word) => word.sort === `rarity${NOT_ENGLISH}` || isMarkedOut(word));
  const isAsked = (frame: RegExp): boolean => line.fits(candidate, frame) && !new Line(part).has(cues.names.describing);
  if (isAsked(cues.names.askedWork)) return "work";
  return mayBeArtist && isAsked(cues.names.askedArtist) ? "artist" : null;
}
