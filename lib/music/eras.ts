import { z } from "zod";

export const yearsSchema = z.object({ from: z.number().int(), to: z.number().int() });
export type Years = z.infer<typeof yearsSchema>;

/** Stand for the open end of "before 1980" and "since 2016". */
export const EARLIEST_YEAR = 1000;
export const LATEST_YEAR = 2999;

export function within(year: number, years: Years): boolean {
  return year >= years.from && year <= years.to;
}

export function decadeOf(year: number): number {
  return Math.floor(year / 10) * 10;
}

export function describeYears({ from, to }: Years): string {
  if (from === to) return String(from);
  if (from === decadeOf(from) && to === from + 9) return `${from}s`;
  if (from <= EARLIEST_YEAR) return `up to ${to}`;
  return to >= LATEST_YEAR ? `${from} onwards` : `${from}–${to}`;
}
