import { nameKey } from "@/lib/music/names";
import { scatter } from "@/lib/music/numbers";
import type { Played } from "./listen";

/** Enough to tell one artist's plays apart, and too few to name a minute: two years have more. */
const DIFFERENT_MARKS = 2 ** 20;
/** In seconds or milliseconds. */
const EPOCH = /^(\d{10})(?:\d{3}|\.\d+)?$/;
const CLOCK = /\d:\d\d/;

/** A short hash of a play's title and minute, by which another file's copy of it is known. Null without a time. */
export function markOf({ title, playedAt = "" }: Played): number | null {
  const minute = minuteOf(playedAt);
  return minute === null ? null : Math.floor(scatter(`${minute} ${nameKey(title)}`) * DIFFERENT_MARKS);
}

/** A spelling that cannot be read stands for itself, and so still matches in a file of the same kind. */
function minuteOf(time: string): number | string | null {
  const seconds = EPOCH.exec(time)?.[1];
  if (seconds) return Math.floor(Number(seconds) / 60);
  if (!CLOCK.test(time)) return null;
  return Math.floor(Date.parse(`${time.replace(/T(?=\d)|Z$/g, " ")} UTC`) / 60_000) || time;
}
