import type { Span } from "@/lib/contracts/understanding";

export type Segment<Mark> = { start: number; text: string; marks: Mark[]; ending: Mark[] };

/** Cuts a text wherever a mark begins or ends, so that marks may overlap. */
export function segmentsOf<Mark extends { span: Span }>(text: string, marks: readonly Mark[]): Segment<Mark>[] {
  const cuts = [...new Set([0, text.length, ...marks.flatMap(({ span }) => span)])].sort((a, b) => a - b);
  return cuts.slice(1).map((end, index) => {
    const start = cuts[index] ?? 0;
    const covering = marks.filter(({ span }) => span[0] <= start && end <= span[1]);
    return {
      start,
      text: text.slice(start, end),
      marks: covering,
      ending: covering.filter(({ span }) => span[1] === end),
    };
  });
}

/** Where words stand in a message, in any case. Whole words come before parts of words, and free ones before taken. */
export function locate(words: string, message: string, taken: readonly Span[]): Span | null {
  const sought = words.trim();
  if (!sought) return null;
  const isLetter = (index: number): boolean => /[\p{L}\p{N}]/u.test(message.charAt(index));
  const flaws = ([start, end]: Span): number =>
    2 * Number(isLetter(start - 1) || isLetter(end)) + Number(taken.some(([from, to]) => from < end && start < to));
  const places = Array.from({ length: message.length }, (_, start): Span => [start, start + sought.length]).filter(
    (span) => message.slice(...span).toLowerCase() === sought.toLowerCase(),
  );
  return places.sort((a, b) => flaws(a) - flaws(b))[0] ?? null;
}
