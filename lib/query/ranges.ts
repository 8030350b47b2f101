import { type ZodType, z } from "zod";
import type { Range } from "@/lib/contracts/query";

/** A scale that a range is taken from. */
export type Quantity = {
  /** What "about" allows either way, as a share. */
  leeway: number;
  /** The open end of "over". */
  most: number;
};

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
