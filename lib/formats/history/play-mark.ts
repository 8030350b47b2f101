import { nameKey } from "@/lib/music/names";
import { scatter } from "@/lib/music/numbers";

/** A minute since 1970. A spelling that cannot be read stands for itself, and so still matches in a file of its kind. */
export type PlayTime = number | string;

/** Enough to tell one artist's plays apart, and too few to name a minute: two years have more. */
const DIFFERENT_MARKS = 2 ** 20;
/** In seconds or milliseconds. */
const EPOCH = /^(\d{10})(?:\d{3}|\.\d+)?$/;
const CLOCK = /\d:\d\d/;

export function playTimeOf(time: string): PlayTime {
  const seconds = EPOCH.exec(time)?.[1];
  if (seconds) return Math.floor(Number(seconds) / 60);
  if (!CLOCK.test(time)) return time;
  return Math.floor(Date.parse(`${time.replace(/T(?=\d)|Z$/g, " ")} UTC`) / 60_000) || time;
}

/** Short hashes of a song's title and each minute, by which another file's copy of a play is known. A day gives none. */
export function marksOf(title: string, times: readonly PlayTime[]): number[] {
  const key = nameKey(title);
  return times.filter(isMinute).map((time) => markOf(`${time} ${key}`));
}

/** For a row's plays after its first. Each has its own, so that of two counts for one minute the larger holds. */
export function repeatMarksOf(title: string, time: PlayTime, repeats: number): number[] {
  const key = nameKey(title);
  return isMinute(time) ? Array.from({ length: repeats }, (_, index) => markOf(`${index}\n${time} ${key}`)) : [];
}

function isMinute(time: PlayTime): boolean {
  return typeof time === "number" || CLOCK.test(time);
}

function markOf(play: string): number {
  return Math.floor(scatter(play) * DIFFERENT_MARKS);
}
