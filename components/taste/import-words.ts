import type { Imported } from "@/lib/contracts/taste";

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function describeImport({ plays, songs, repeated, leftOut }: Imported): string {
  const found = `${counted(plays, "play")} of ${counted(songs, "song")}`;
  if (repeated) return `Imported before, so its ${found} count once.`;
  const rest = leftOut > 0 ? ` Skips, podcasts and blank entries left out: ${leftOut.toLocaleString("en")}.` : "";
  return `Added ${found}.${rest}`;
}
