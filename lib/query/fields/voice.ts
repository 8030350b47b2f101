import type { Criterion } from "@/lib/contracts/query";
import { degree, termField } from "../field";

/** A duet is not enough for a wish for one of its voices, and too much for a ban on it. */
const SHARED = 0.4;

export const voice = termField("voice", {
  strength: "must",
  facts: ["voice", "instrumental"],
  match:
    ({ name }, { op }) =>
    ({ voice, instrumental }) => {
      const isWordless = instrumental ?? (voice === null ? null : false);
      if (name === "instrumental") return degree(isWordless);
      if (name === "vocal") return degree(isWordless === null ? null : !isWordless);
      if (voice === null) return isWordless ? 0 : null;
      return voice === name ? 1 : voice === "mixed" ? (op === "not" ? 1 : SHARED) : 0;
    },
  evidence: ({ instrumental, voice }) => (instrumental ? "instrumental" : voice && `${voice} vocals`),
  phrases: { is: "tracks with %" },
  spoken: (value, vocabulary) => (value === "instrumental" ? "no vocals" : vocabulary.label("voice", value)),
  praise: ({ instrumental }, criterion, { vocabulary }) =>
    wantsSinging(criterion) === false
      ? Boolean(instrumental) && "has no vocals"
      : criterion.op === "is" && criterion.value !== "vocal" && `has ${vocabulary.label("voice", criterion.value)}`,
  yieldsTo(own, newer) {
    const [mine, theirs] = [wantsSinging(own), wantsSinging(newer)];
    return (mine !== null && theirs !== null && mine !== theirs) || undefined;
  },
});

/** Null for a criterion that leaves it open. */
export function wantsSinging({ field, op, value }: Criterion): boolean | null {
  if (field !== "voice") return (field === "language" && op !== "not") || null;
  if (op !== "not") return value !== "instrumental";
  return value === "vocal" ? false : value === "instrumental" || null;
}
