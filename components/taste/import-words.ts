import { asCount } from "@/components/ui/figures";
import type { Imported } from "@/lib/contracts/taste";

export function describeImport({ plays, songs, repeated, leftOut, passedOver }: Imported): string {
  const found = `${asCount(plays, "play")} of ${asCount(songs, "song")}`;
  if (repeated) return `Imported before, so its ${found} count once.`;
  const rest =
    leftOut > 0 ? ` Skips, podcasts, videos and unreadable entries left out: ${leftOut.toLocaleString("en")}.` : "";
  const others = passedOver > 0 ? ` Passed over ${asCount(passedOver, "other file")}.` : "";
  return `Added ${found}.${rest}${others}`;
}
