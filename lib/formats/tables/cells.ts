import { stripVTControlCharacters } from "node:util";
import { oneLine } from "@/lib/music/prose";

/** Reads a cell that is not blank. Null means that it cannot be read. */
export type CellReader<T> = (cell: string) => T | null;

const UNTIDY = /[^ -~]|^[ ']| $| {2}/;
const NO_VALUE = /^(?:|n\/?a|#n\/a|nan|null|none|unknown|\\N|[-–—?])$/i;
const DECIMAL = /^\+?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?$/i;
const GROUPED = /^([1-9]\d{0,2}(?:[,. '’]\d{2,3})*[,. '’]\d{3})(?:[.,]\d{1,2})?$/;
const CLOCK = /^(?:(\d{1,2}):)?(\d{1,3}):(\d\d)(?:[.,]\d+)?$/;
const WITH_UNIT = /^(.*\d) ?(ms|s|secs?|seconds)$/i;
const QUOTED_LIST = /^\[\s*(?:\]$|['"].*['"]\s*\]$)/;
/** An item that is not closed runs to the end, so that no part of a cell is scanned twice. */
const QUOTED_ITEM = /'((?:[^'\\]|\\.)*)'?|"((?:[^"\\]|\\.)*)"?/g;
/** Unicode's own limit for one letter. Normalising more takes quadratic time. */
const EXCESS_ACCENTS = /(\p{M}{30})\p{M}+/gu;
/** No track lasts ten hours, so a larger number counts milliseconds. */
const MOST_SECONDS = 36_000;
const TEMPO = { slowest: 20, fastest: 400 };
const SPREADSHEET_EPOCH = { year: 1899, month: 11, day: 30 };
const FLAGS = new Map([
  ...["true", "t", "yes", "y", "1", "1.0", "explicit", "wahr", "vrai"].map((word) => [word, true] as const),
  ...["false", "f", "no", "n", "0", "0.0", "clean", "falsch", "faux"].map((word) => [word, false] as const),
]);

/** One line, without invisible characters or the apostrophe that keeps a spreadsheet from reading a formula. */
export function tidy(cell = ""): string {
  if (!UNTIDY.test(cell)) return cell;
  return oneLine(stripVTControlCharacters(cell).replaceAll("\u200b", ""))
    .replace(/^'(?=[=+\-@])/, "")
    .replace(EXCESS_ACCENTS, "$1")
    .normalize();
}

export function isBlank(cell: string): boolean {
  return NO_VALUE.test(cell);
}

/** From 0 to 1, or a percentage. */
export function readShare(cell: string): number | null {
  const share = cell.endsWith("%") ? hundredths(readDecimal(cell.slice(0, -1).trim())) : readDecimal(cell);
  return share !== null && share <= 1 ? share : null;
}

/** From 0 to 100, as a share. A fraction is one already. */
export function readScore(cell: string): number | null {
  const score = readDecimal(cell);
  if (score === null || score < 1) return readShare(cell);
  return score <= 100 ? hundredths(score) : null;
}

/** A whole number, so "1.234" and "1,234" are both above a thousand. */
export function readCount(cell: string): number | null {
  const count = readDecimal(GROUPED.exec(cell)?.[1]?.replace(/\D/g, "") ?? cell);
  return count === null ? null : Math.round(count);
}

export function readMilliseconds(cell: string): number | null {
  const [, amount = "", unit] = WITH_UNIT.exec(cell) ?? [];
  if (unit) return unit.toLowerCase() === "ms" ? readCount(amount) : thousands(readDecimal(amount));
  const [clock, hours = 0, minutes, seconds] = CLOCK.exec(cell) ?? [];
  return clock ? ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000 : readCount(cell);
}

/** A length of unstated unit, in milliseconds. */
export function readLength(cell: string): number | null {
  const seconds = readDecimal(cell);
  return seconds !== null && seconds <= MOST_SECONDS ? thousands(seconds) : readMilliseconds(cell);
}

/** In beats a minute. Programs write 0 where they measured none. */
export function readTempo(cell: string): number | null {
  const bpm = readDecimal(cell.replace(/ ?bpm$/i, ""));
  return bpm !== null && (bpm === 0 || (bpm >= TEMPO.slowest && bpm <= TEMPO.fastest)) ? bpm : null;
}

export function readFlag(cell: string): boolean | null {
  return FLAGS.get(cell.toLowerCase()) ?? null;
}

/** The year alone is wanted, so the order of day and month never matters. A year of two digits is not guessed. */
export function readYear(cell: string): number | null {
  if (/^\d{5}(?:[.,]\d+)?$/.test(cell)) {
    const { year, month, day } = SPREADSHEET_EPOCH;
    return new Date(Date.UTC(year, month, day + Number.parseInt(cell, 10))).getUTCFullYear();
  }
  const year = /^(?:0$|\d{4}(?=[01]\d[0-3]\d(?!\d)))|(?<![\d+:])\d{4}(?!\d)/.exec(cell);
  return year ? Number(year[0]) : null;
}

/** A Python or JSON list, or items between separators. */
export function readList(cell: string, separator: RegExp): string[] {
  const items = QUOTED_LIST.test(cell)
    ? [...cell.matchAll(QUOTED_ITEM)].map(([, single, double]) => unescaped(single ?? double ?? ""))
    : cell.split(separator);
  return items.map((item) => item.trim()).filter(Boolean);
}

function unescaped(item: string): string {
  return tidy(
    item.replace(/\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gi, (_, wide?: string, narrow?: string, plain?: string) => {
      return plain ?? String.fromCharCode(Number.parseInt(wide ?? narrow ?? "", 16));
    }),
  );
}

function readDecimal(cell: string): number | null {
  const value = DECIMAL.test(cell) ? Number(cell.replace(",", ".")) : Number.NaN;
  return Number.isFinite(value) ? value : null;
}

function thousands(value: number | null): number | null {
  return value === null || value > MOST_SECONDS ? null : Math.round(value * 1000);
}

function hundredths(value: number | null): number | null {
  return value === null ? null : Number((value / 100).toPrecision(12));
}
