import type { Anchor } from "@/lib/contracts/brief";
import type { Understanding } from "@/lib/contracts/understanding";
import { seedsOf } from "@/lib/memory/brief";

const LINEAGE = /influenc|inspir|forerunner|precursor|\bheir|successor/i;

/** Where the search is not quite what was asked: words that were left out, and a stand-in for what no source knows. */
export function caveatsOf({ preferences }: Understanding, anchors: Anchor[]): string[] {
  const hasSeeds = seedsOf({ anchors }).length > 0;
  return preferences.adjustments.flatMap(({ axis, direction, value, text }) => {
    if (axis === "mood" && value === null) return [`I could not tell what “${text}” asks for, so I left it out.`];
    if (axis !== "year" || !hasSeeds || !LINEAGE.test(text)) return [];
    const when = direction === "less" ? "earlier" : "later";
    return [`My sources do not say who influenced whom, so I looked for ${when} music with a kindred sound.`];
  });
}
