import { isSmallTalk } from "../intent";
import { Line } from "../line";
import { isWord } from "../tokens";
import type { NameSpan } from "./candidates";
import { KNOWN_ENOUGH, type Message } from "./message";
import { type Tagged, withoutOverlaps } from "./tagger";

const PROBABILITY = 0.7;
const JOINERS = new Set([",", "and", "&", "then"]);

/** Well-known titles that are asked for with no artist beside them: "play Imagine", "play Creep, Wonderwall and Zombie". */
export function askedTitles(message: Message): Tagged[] {
  const { words, candidates } = message;
  const titles = withoutOverlaps(
    candidates
      .filter((candidate) => isAskedTitle(candidate, message))
      .sort((a, b) => b.to - a.to)
      .map((candidate) => ({ ...candidate, label: "work", probability: PROBABILITY })),
  );
  // In "play jazz and smile" the list is not one of titles.
  const isFirstItem = ({ from }: Tagged): boolean => !JOINERS.has(words[from - 1]?.key ?? "");
  return titles.some(isFirstItem) ? titles : titles.filter((title) => isCapitalised(title, message));
}

function isAskedTitle(candidate: NameSpan, message: Message): boolean {
  const { words, line, cues } = message;
  const { work, artist, from, to } = candidate;
  if (work?.type !== "track" || artist || (work.popularity ?? 0) < KNOWN_ENOUGH.ordinary) return false;
  const part = words.slice(from, to);
  if (part.every((word) => !isWord(word) || isSmallTalk(word.key, cues))) return false;
  // "Play Africa" is the song, but "play Jazz" is still the genre.
  const isTerm = part.every(({ sort }) => sort.startsWith("@"));
  if (isTerm && !(part[0]?.sort === "@place" && isCapitalised(candidate, message))) return false;
  return line.fits(candidate, cues.names.askedTitle) && !new Line(part).has(cues.names.neverInSlot);
}

function isCapitalised({ from }: NameSpan, { words }: Message): boolean {
  return words[from]?.shape.endsWith("Xx") ?? false;
}
