import type { Preferences } from "@/lib/contracts/understanding";
import { LONGEST_VALUE } from "@/lib/contracts/wish";
import { FIELDS } from "@/lib/query/fields";
import type { Cues } from "./cues";
import { isSmallTalk } from "./intent";
import type { Line } from "./line";
import { isWord } from "./tokens";

/** Lengths, tempos and whatever else a field reads for itself. */
export function findLimits(text: string): Preferences["limits"] {
  return FIELDS.flatMap(({ id, read }) =>
    (read?.(text) ?? []).map(({ span, value }) => ({ field: id, value, span, text: text.slice(...span) })),
  );
}

/** Phrases that ask something of the music, and in which nothing was read: "in 3/4". */
export function findUnread(text: string, line: Line, cues: Cues): Preferences["limits"] {
  return line
    .find(cues.terms.unread)
    .filter(({ from, to }) => line.keys(from + 1, to).some((key) => isWord({ key }) && !isSmallTalk(key, cues)))
    .map(({ span }) => {
      const words = text.slice(...span).slice(0, LONGEST_VALUE);
      return { field: "unchecked", value: words, span, text: words };
    });
}
