import type { Memory } from "@/lib/contracts/memory";
import type { Understanding } from "@/lib/contracts/understanding";
import { sameName } from "@/lib/music/names";
import type { Phrase } from "../encoder/decode";
import { inTextOrder, overlap } from "../tokens";
import { isPointer } from "./pointers";

/** After "tell me about Portishead", "they" is Portishead, unless the message names or points at someone itself. */
export function discussedIn(phrases: readonly Phrase[], { discussed }: Memory): Phrase | undefined {
  const subjects = phrases.filter((phrase) => isPointer(phrase) || phrase.kind === "artist");
  const isPronoun = ({ kind, value, text }: Phrase): boolean =>
    kind === "performer" ? value === "that" || value === "all" : /^the[ym]$/i.test(text) && kind === "song";
  return discussed !== null && subjects.every(isPronoun) ? subjects[0] : undefined;
}

/** A model takes that pronoun for a shown track, so the local reading of it goes in its place. */
export function keepDiscussed(read: Understanding, local: Understanding, { discussed }: Memory): Understanding {
  const pronoun = local.entities.find(({ value, text }) => value === discussed && !sameName(text, value));
  if (!pronoun || !read.references.some(({ span }) => overlap(span, pronoun.span))) return read;
  return {
    ...read,
    entities: inTextOrder([...read.entities, pronoun]),
    references: read.references.filter(({ span }) => !overlap(span, pronoun.span)),
  };
}
