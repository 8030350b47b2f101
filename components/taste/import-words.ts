import { asCount } from "@/components/ui/figures";
import type { Imported } from "@/lib/contracts/taste";

export function describeImport({ plays, songs, repeated, leftOut }: Imported): string {
  const found = `${asCount(plays, "play")} of ${asCount(songs, "song")}`;
  if (repeated) return `Imported before, so its ${found} count once.`;
  const rest = leftOut > 0 ? ` Skips, podcasts and blank entries left out: ${leftOut.toLocaleString("en")}.` : "";
  return `Added ${found}.${rest}`;
}
