import type { Memory } from "@/lib/contracts/memory";
import type { Understanding } from "@/lib/contracts/understanding";
import { sameName } from "@/lib/music/names";
import type { Cues } from "../cues";
import type { Line } from "../line";
import { inTextOrder, type Mention } from "../mention";
import { overlap } from "../tokens";
import { findPointers } from "./pointers";

const CONFIDENCE = 0.9;

/** After "tell me about Portishead", "they" is Portishead, unless the message names or points at someone itself. */
export function withDiscussed(names: Mention[], line: Line, memory: Memory, cues: Cues): Mention[] {
  const { discussed } = memory;
  if (discussed === null) return names;
  const [pronoun] = line.find(cues.references.discussed);
  if (!pronoun || findPointers(line, memory, cues).some(({ vague }) => !vague)) return names;
  // A name within the pronoun is only the tagger taking it for the band Them.
  if (names.some(({ span }) => span[0] < pronoun.span[0] || span[1] > pronoun.span[1])) return names;
  return [{ type: "artist", value: discussed, span: pronoun.span, confidence: CONFIDENCE }];
}

/** A model takes that pronoun for a shown track, so the rules' reading of it goes in its place. */
export function keepDiscussed(read: Understanding, byRules: Understanding, { discussed }: Memory): Understanding {
  const pronoun = byRules.entities.find(({ value, text }) => value === discussed && !sameName(text, value));
  if (!pronoun || !read.references.some(({ span }) => overlap(span, pronoun.span))) return read;
  return {
    ...read,
    entities: inTextOrder([...read.entities, pronoun]),
    references: read.references.filter(({ span }) => !overlap(span, pronoun.span)),
  };
}
