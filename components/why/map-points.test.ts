import { expect, test } from "vitest";
import type { Contender } from "@/lib/contracts/turn";
import { mapPoints } from "./map-points";

const none = { fit: 0, kinship: 0, novelty: 0, standing: 0, taste: 0 };

function contender(id: string, popularity: number | null, kinship: number): Contender {
  const rest = { year: null, nominatedBy: [], score: 0, evidence: [], lostBecause: null };
  return { id, title: id, artist: id, popularity, criteria: { ...none, kinship }, ...rest };
}

test("obscure is to the right, closer is higher, and unknown popularity is left off", () => {
  const field = [contender("star", 1, 0), contender("cult", 0, 1), contender("unknown", null, 1)];
  expect(mapPoints(field, { ...none, kinship: 1 }).map(({ contender, x, y }) => [contender.id, x, y])).toEqual([
    ["star", 0, 0],
    ["cult", 1, 1],
  ]);
});

test("tied candidates do not hide each other", () => {
  const tied = ["a", "b", "c"].map((id) => contender(id, 0.4, 0.5));
  expect(new Set(mapPoints(tied, none).map(({ x }) => x)).size).toBe(3);
});
