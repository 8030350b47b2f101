import type { Brief } from "@/lib/contracts/brief";
import { mean } from "@/lib/music/numbers";
import type { Entry } from "../debate";

export const DIALS = ["energy", "valence"] as const;
export type Dial = (typeof DIALS)[number];

/** Tracks bear out a dial when their mean is this near to it. */
const MARGIN = 0.2;

/** Where the tracks stand beside a dial; null when it is not set, or no source rates them. */
export function bearingOn(
  dial: Dial,
  { dials }: Brief,
  winners: Entry[],
  margin = MARGIN,
): "near" | "above" | "below" | null {
  const [wanted, level] = [dials[dial], mean(winners.map(({ track }) => track[dial]))];
  if (wanted === null || level === null) return null;
  if (Math.abs(level - wanted) <= margin) return "near";
  return level > wanted ? "above" : "below";
}
