import { format } from "date-fns";

const UNKNOWN = "–";

export function asDuration(ms: number | null): string {
  if (ms === null) return UNKNOWN;
  return ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

export function asPercent(share: number | null): string {
  return share === null ? UNKNOWN : `${Math.round(share * 100)}%`;
}

export function asMoment(time: string): string {
  return format(time, "d MMM yyyy, HH:mm");
}

/** In digits, where `countOf` would use words: "1 play", "12,000 plays". */
export function asCount(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
