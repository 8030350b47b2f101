import { Line } from "../line";
import { isWord, spanOf } from "../tokens";
import type { NameSpan } from "./candidates";
import type { Label } from "./lattice";
import { KNOWN_ENOUGH, type Message } from "./message";
import type { Tagged } from "./tagger";
import type { Word } from "./words";

const PROBABILITY = 0.7;
const LONGEST_NAME = 4;

/** Numbers and everyday words, which the tagger passes over, where only a name can stand: "bands like 311". */
export function slotNames(message: Message): Tagged[] {
  return message.candidates
    .filter(({ from, to }) => to - from <= LONGEST_NAME)
    .sort((a, b) => b.to - a.to)
    .flatMap((candidate) => {
      const label = labelOf(candidate, message);
      return label ? [{ ...candidate, label, probability: PROBABILITY }] : [];
    });
}

/** The less a slot says, the more its words must look like a name. */
function labelOf(candidate: NameSpan, { text, words, line, cues }: Message): Label | null {
  const { artist, work, from, to } = candidate;
  const { anyArtist, markedArtist, knownArtist, knownSong, neverInSlot } = cues.names;
  const part = words.slice(from, to);
  const fits = (slot: RegExp): boolean => line.fits(candidate, slot) && !new Line(part).has(neverInSlot);
  if (!part.every(isWord)) return null;
  if (work && part.every(({ key }) => /^\d{3,}$/.test(key)) && fits(knownSong)) return "work";

  const holdsTerm = part.some(({ sort }) => sort.startsWith("@"));
  if (holdsTerm && (artist?.popularity ?? 0) < KNOWN_ENOUGH.odd) return null;
  const isMarked = part.every(standsOut);
  const hasGrammar = part
    .slice(part[0]?.key === "the" && part.length > 1 ? 1 : 0)
    .some(({ key }) => cues.words.grammar.has(key));
  if ((isMarked || !hasGrammar) && fits(anyArtist)) return "artist";
  if (!isMarked || holdsTerm) return null;
  const isSpeltAsKnown = artist?.name.replaceAll(".", "") === text.slice(...spanOf(part));
  return fits(markedArtist) || (isSpeltAsKnown && fits(knownArtist)) ? "artist" : null;
}

/** A number too long for a count, or capitals where the rest of the message has none. */
function standsOut({ key, shape }: Word): boolean {
  return /^\d{3,}$/.test(key) || ["mixed:Xx", "mixed:XX", "title:XX"].includes(shape);
}
