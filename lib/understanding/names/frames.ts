import type { Cues } from "../cues";
import { NOT_ENGLISH } from "../english";
import { isSmallTalk } from "../intent";
import { Line } from "../line";
import { isWord } from "../tokens";
import type { Candidate } from "./candidates";
import { type Tagged, withoutOverlaps } from "./tagger";
import { isMarkedOut, type Word } from "./words";

type Message = { words: readonly Word[]; candidates: readonly Candidate[]; cues: Cues };

const PROBABILITY = 0.5;
const LONGEST = { artist: 4, work: 6 };

/** Lets the frame of a request settle a name's kind ("the band …") and find a missed one ("add … by Sade"). */
export function withFrames(names: readonly Tagged[], { words, candidates, cues }: Message): Tagged[] {
  const typed = new Line(words);
  const settled = names.map((name): Tagged => ({ ...name, label: framedLabel(name, typed, words, cues) }));
  const taken = new Set(settled.flatMap(({ from, to }) => words.slice(from, to)));
  const artistStarts = new Set(settled.flatMap(({ label, from }) => (label === "artist" ? [from] : [])));
  // Only each artist's first word is masked, so that positions stay those of the words.
  const line = new Line(words.map((word, index) => (artistStarts.has(index) ? { ...word, key: "@artist" } : word)));
  const missed = candidates.flatMap((candidate): Tagged[] => {
    const part = words.slice(candidate.from, candidate.to);
    if (part.length > LONGEST.work || part.some((word) => taken.has(word) || !isWord(word))) return [];
    const label = askedLabel(candidate, part, line, cues);
    return label ? [{ ...candidate, label, probability: PROBABILITY }] : [];
  });
  return withoutOverlaps([...settled, ...missed]);
}

function framedLabel(name: Tagged, line: Line, words: readonly Word[], cues: Cues): Tagged["label"] {
  if (name.paired || words[name.to]?.key === "by") return name.label;
  if (line.fits(name, cues.names.artist)) return "artist";
  if (!name.artist && line.fits(name, cues.names.work)) return "work";
  // "Play Wheezer": no known title, but one slip from an artist.
  return name.misspelt && !name.work && !words[name.from]?.quoted ? "artist" : name.label;
}

function askedLabel(candidate: Candidate, part: readonly Word[], line: Line, cues: Cues): Tagged["label"] | null {
  const content = part.filter(({ key }) => !isSmallTalk(key, cues));
  if (content.length === 0 || content.some(({ sort }) => sort.startsWith("@"))) return null;
  const mayBeArtist =
    part.length <= LONGEST.artist && content.some((word) => word.sort === `rarity${NOT_ENGLISH}` || isMarkedOut(word));
  const label = line.fits(candidate, cues.names.askedWork)
    ? "work"
    : mayBeArtist && line.fits(candidate, cues.names.askedArtist)
      ? "artist"
      : null;
  return label && !new Line(part).has(cues.names.describing) ? label : null;
}
