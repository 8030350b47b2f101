import { isWord } from "../tokens";
import type { NameSpan } from "./candidates";
import type { Message } from "./message";
import type { Tagged } from "./tagger";
import type { Word } from "./words";

const PROBABILITY = 0.9;
/** After "songs by" or "nothing by" comes an artist, however ordinary the words. */
const CREDITED = new Set(["songs", "tracks", "nothing", "anything", "something"]);
const PRONOUNS = new Set(["them", "him", "her"]);
const LONG_NAME = 3;

/** Known artists whom the tagger cut in pieces ("Peter, Paul and Mary") or passed over ("nothing by Thursday"). */
export function wholeNames(tagged: readonly Tagged[], { words, candidates }: Message): Tagged[] {
  const isCut = ({ from, to }: NameSpan): boolean =>
    to - from >= LONG_NAME && tagged.some((name) => name.from === from && name.to < to && name.label === "artist");
  const isCredited = ({ from, to }: NameSpan): boolean => {
    const next = words[to];
    const endsClause = !next || (!isWord(next) && !tagged.some((name) => name.from <= to && name.to > to));
    return words[from - 1]?.key === "by" && CREDITED.has(words[from - 2]?.key ?? "") && endsClause;
  };
  // In "I love Weezer, more songs by them" there is no band called Them.
  const pointsBack = ({ from }: NameSpan): boolean =>
    PRONOUNS.has(words[from]?.text ?? "") && from > (tagged[0]?.from ?? Infinity);
  return candidates
    .filter((candidate) => candidate.artist && (isCut(candidate) || (isCredited(candidate) && !pointsBack(candidate))))
    .sort((a, b) => b.to - a.to)
    .map((candidate) => ({ ...candidate, label: "artist", probability: PROBABILITY }));
}

/** In "like Heatwave, nothing by Shalamar" there is no song called "Heatwave, nothing". */
export function withoutTrailingBan(name: Tagged, words: readonly Word[]): Tagged {
  const tail = words.slice(name.to - 2, name.to + 1).map(({ key }) => key);
  const isBan = !name.work && name.to - name.from > 2 && tail.join(" ") === ", nothing by";
  return isBan ? { ...name, to: name.to - 2, label: "artist" } : name;
}
