import { defineField, wordsSchema } from "../field";
import { isSubject } from "../kinds";

const PLAYING_TIME =
  /\b(?:(?:2[1-9]|[3-9]\d|\d{3})[ -]?min(?:ute)?s?|(?:half an|an|one|two|three|\d(?:\.5)?)[ -]hours?)(?: long)?\b(?! ago)/gi;

/** A wish that no other field covers, in the listener's words. A model can still go by it, and a note owns up to it. */
export const unchecked = defineField({
  id: "unchecked",
  schema: wordsSchema,
  facts: [],
  match: () => null,
  name: (words) => words,
  // How long the whole answer should play.
  read: (text) =>
    [...text.matchAll(PLAYING_TIME)].map(({ 0: value, index }) => ({ span: [index, index + value.length], value })),
  yieldsTo: (_own, newer) => isSubject(newer) || undefined,
});
