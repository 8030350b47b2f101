import { type ZodType, z } from "zod";
import type { Range } from "@/lib/contracts/query";

/** How a quantity is written. `amount` is the source of a pattern with no groups that capture. */
export type Quantity = {
  amount: string;
  /** `other` is the range's far end, which may hold the unit: "3 to 4 minutes". */
  parse(text: string, other: string): number;
  /** What "about" allows either way, as a share. */
  leeway: number;
  /** The open end of "over". */
  most: number;
};

export const NUMBER = String.raw`(?:\d{1,3}(?:\.\d{1,2})?|one|two|three|four|five|six|seven|eight|nine|ten)`;

const NOT = "(?:no|not|nothing|none)(?: that is| that's)?";
const LESS = "(?:under|below|less than|shorter than|slower than)";
const MORE = "(?:over|above|more than|longer than|faster than)";
const AT_MOST = `${NOT} ${MORE}|(?:no|not any) \\w+ ${MORE}|${LESS}|at most|up to|max(?:imum)?(?: of)?|<`;
const AT_LEAST = `${NOT} ${LESS}|(?:no|not any) \\w+ ${LESS}|${MORE}|at least|min(?:imum)?(?: of)?|>`;

/** Either end may be left out. */
export function openRangeSchema({ most }: Quantity): ZodType<Range> {
  const end = z.number().min(0).max(most);
  return z
    .object({ from: end.default(0), to: end.default(most), name: z.string().max(40).optional() })
    .refine(({ from, to }) => from <= to, "`from` must not be above `to`");
}

export function around(middle: number, { leeway }: Quantity): Range {
  return { from: Math.round(middle * (1 - leeway)), to: Math.round(middle * (1 + leeway)) };
}

export function describeRange({ from, to }: Range, { most }: Quantity, format: (amount: number) => string): string {
  if (from === 0) return `up to ${format(to)}`;
  return to >= most ? `at least ${format(from)}` : `${format(from)}–${format(to)}`;
}

/** "Under X", "X or more", "X to Y" and "about X". `isBare` marks an amount with none of those words. */
export function findRanges(
  text: string,
  quantity: Quantity,
): { span: [number, number]; value: Range; isBare: boolean }[] {
  const { amount, parse, most } = quantity;
  const pattern = new RegExp(
    String.raw`(?<![\w:.])(?:(?<upTo>${AT_MOST}) ?|(?<atLeast>${AT_LEAST}) ?|(?<about>around|about|roughly|~) ?|(?:between |from )?(?<first>${amount}|${NUMBER})(?: to | and | ?[-–] ?))?` +
      String.raw`(?<last>${amount})(?<orLess> or (?:less|under|shorter|slower)| max| tops)?(?<orMore> or (?:more|over|longer|faster)| and up|\+)?(?!\w)`,
    "gi",
  );
  return [...text.matchAll(pattern)].flatMap(({ 0: whole, index, groups = {} }) => {
    const { upTo, atLeast, first, last = "", orLess, orMore } = groups;
    const [start, end] = [parse(first ?? last, last), parse(last, last)];
    const closed = first ? { from: Math.min(start, end), to: Math.max(start, end) } : around(end, quantity);
    const value = upTo || orLess ? { from: 0, to: end } : atLeast || orMore ? { from: end, to: most } : closed;
    return end > 0 && value.to <= most ? { span: [index, index + whole.length], value, isBare: whole === last } : [];
  });
}
