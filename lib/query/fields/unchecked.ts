import { defineField, wordsSchema } from "../field";
import { isSubject } from "../kinds";

/** A wish that no other field covers, in the listener's words. A model can still go by it, and a note owns up to it. */
export const unchecked = defineField({
  id: "unchecked",
  schema: wordsSchema,
  facts: [],
  match: () => null,
  name: (words) => words,
  yieldsTo: (_own, newer) => isSubject(newer) || undefined,
});
