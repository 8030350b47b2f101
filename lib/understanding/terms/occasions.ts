import type { Cues } from "../cues";
import { isSmallTalk } from "../intent";
import type { Line } from "../line";
import type { Mention } from "../mention";

/** An occasion that the vocabulary lacks, kept as typed: "punk for repainting the shed". */
export function findOccasions(text: string, line: Line, cues: Cues): Mention[] {
  return line
    .find(cues.terms.occasion)
    .filter(({ from, to }) => !line.keys(from, to).every((key) => isSmallTalk(key, cues)))
    .map(({ span }) => ({ type: "activity", value: text.slice(...span).toLowerCase(), span, confidence: 0.6 }));
}
