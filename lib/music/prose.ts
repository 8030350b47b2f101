const ALL = new Intl.ListFormat("en-GB", { type: "conjunction" });
const ANY = new Intl.ListFormat("en-GB", { type: "disjunction" });
const SMALL_NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

export function allOf(items: readonly string[]): string {
  return ALL.format(items);
}

export function anyOf(items: readonly string[]): string {
  return ANY.format(items);
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function numberWord(count: number): string {
  return SMALL_NUMBERS[count] ?? String(count);
}

/** "one track", "three tracks", "25 tracks". */
export function countOf(count: number, noun: string): string {
  return `${numberWord(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function describeWork(work: { title: string; artist?: string | null }): string {
  return work.artist ? `“${work.title}” by ${work.artist}` : `“${work.title}”`;
}

/** Without line breaks, control characters or broken surrogates. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\p{Cs}]+/gu, " ").trim();
}
