import { z } from "zod";
import { type History, historySchema } from "@/lib/contracts/memory";
import { splitCredit } from "@/lib/music/credits";
import { nameKey } from "@/lib/music/names";

/** One import. `marks` has a number for each play whose time is known, by the key of its main artist. */
export const markedHistorySchema = historySchema.extend({
  marks: z.array(z.tuple([z.string(), z.array(z.number())])),
});
export type MarkedHistory = z.infer<typeof markedHistorySchema>;

export function marksByArtist(byCredit: ReadonlyMap<string, number[]>): MarkedHistory["marks"] {
  return [...byCredit].map(([credit, marks]) => [nameKey(splitCredit(credit)[0] ?? credit), marks]);
}

export function hasAllMarksOf(whole: MarkedHistory, part: MarkedHistory): boolean {
  const known = new Set(whole.marks.flatMap(([, own]) => own));
  return part.marks.every(([, own]) => own.every((mark) => known.has(mark)));
}

/** Each import without the plays that an earlier one has too. */
export function withoutOverlap(imports: readonly MarkedHistory[]): History[] {
  const earlier = new Map<string, Set<number>>();
  return imports.map(({ artists, songs, marks }) => {
    const shared = new Map<string, number>();
    for (const [artist, own] of marks) {
      const known = earlier.get(artist);
      shared.set(artist, (shared.get(artist) ?? 0) + own.filter((mark) => known?.has(mark)).length);
    }
    for (const [artist, own] of marks) {
      const known = earlier.get(artist) ?? new Set<number>();
      for (const mark of own) known.add(mark);
      earlier.set(artist, known);
    }
    return {
      songs,
      artists: artists.map(({ name, plays }) => ({ name, plays: plays - (shared.get(nameKey(name)) ?? 0) })),
    };
  });
}
