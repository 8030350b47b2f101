import type { Memory } from "@/lib/contracts/memory";
import { recentTracks } from "@/lib/memory/memory";
import type { Cues } from "../cues";
import { isSmallTalk } from "../intent";
import { Line } from "../line";
import { isWord } from "../tokens";
import type { Candidate } from "./candidates";
import type { Tagged } from "./tagger";
import type { Word } from "./words";

const CERTAIN = 0.95;

/** Names that the tagger has no means to learn: the band !!!, and the titles now on screen. */
export function certainNames(
  candidates: readonly Candidate[],
  words: readonly Word[],
  memory: Memory,
  cues: Cues,
): Tagged[] {
  const line = new Line(words);
  const shown = recentTracks(memory);
  return candidates.flatMap((candidate): Tagged[] => {
    const { from, to, artist, work } = candidate;
    const part = words.slice(from, to);
    if (artist && !part.some(isWord)) {
      const before = words[from - 1];
      const standsApart = before && cues.words.beforeName.has(before.key) && before.span[1] !== part[0]?.span[0];
      return standsApart ? [{ ...candidate, label: "artist", probability: CERTAIN }] : [];
    }
    const isShown = work && shown.some((track) => track.title === work.title && track.artist === work.artist);
    if (!isShown || part[0]?.termEnd === to || part.every(({ key }) => isSmallTalk(key, cues))) return [];
    return line.fits(candidate, cues.references.shownTitle)
      ? [{ ...candidate, label: "work", probability: CERTAIN }]
      : [];
  });
}
