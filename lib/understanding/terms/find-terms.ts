import type { Cues } from "../cues";
import type { Line } from "../line";
import { inTextOrder, type Mention, maskOf } from "../mention";
import { asLimit, findDates, findRelativeEras } from "./eras";
import type { Lexicon } from "./lexicon";

const PATTERN_CONFIDENCE = 0.8;

/**
 * Every entity that is not a name. The vocabulary goes before relative eras, so "new wave" is not recent,
 * and a stated era needs none: "new releases from 2025".
 */
export function findTerms(line: Line, lexicon: Lexicon, cues: Cues, thisYear: number): Mention[] {
  const patterned = findPatterns(line, cues);
  const finders = [
    (): Mention[] => patterned.map(({ mention }) => mention),
    (rest: Line): Mention[] => findDates(rest, cues, thisYear),
    (rest: Line): Mention[] => lexicon.match(rest).map((match) => asLimit(match, rest, cues)),
    (rest: Line): Mention[] => (rest.has(/@era/) ? [] : findRelativeEras(rest, cues, thisYear)),
  ];
  let rest = line;
  const found = finders.flatMap((find) => {
    const mentions = find(rest);
    rest = rest.masked(mentions.map(maskOf));
    return mentions;
  });
  // A mention counts only if it became a mask, and of two with one span only the first.
  const kept = new Set(rest.units.map((unit) => unit.span.join()));
  const terms = inTextOrder(found.filter((mention) => kept.delete(mention.span.join())));
  const fallbacks = new Set(patterned.flatMap(({ mention, fallback }) => (fallback ? [mention] : [])));
  const stated = terms.filter((term) => !fallbacks.has(term));
  return stated.some(({ type }) => type === "mood" || type === "activity") ? stated : terms;
}

/** Terms that are said in too many ways to list, such as a child's age. */
function findPatterns(line: Line, cues: Cues): { mention: Mention; fallback: boolean }[] {
  return cues.terms.patterns.flatMap(({ kind, name, say, fallback }) =>
    line.find(say).map(({ span }) => ({
      mention: { type: kind, value: name, span, confidence: PATTERN_CONFIDENCE },
      fallback,
    })),
  );
}
