import type { Memory } from "@/lib/contracts/memory";
import type { Cues } from "../cues";
import type { Line, Stretch } from "../line";
import type { NameSpan } from "./candidates";
import type { Word } from "./words";

/** What the corrections of the tagger go by. `line` has one unit for each word. */
export type Message = {
  text: string;
  words: readonly Word[];
  line: Line;
  candidates: readonly NameSpan[];
  memory: Memory;
  cues: Cues;
};

/** How well known an artist must be to count against the tagger: by an odd name, or by ordinary words. */
export const KNOWN_ENOUGH = { odd: 0.4, ordinary: 0.6 };

/** A test for stretches that share no word with any of `names`. */
export function clearOf(names: readonly Stretch[], words: readonly Word[]): (stretch: Stretch) => boolean {
  const taken = new Set(names.flatMap(({ from, to }) => words.slice(from, to)));
  return ({ from, to }) => !words.slice(from, to).some((word) => taken.has(word));
}
