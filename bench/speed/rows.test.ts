import { expect, test } from "vitest";
import { formatRow, percentile } from "./rows";

test("a percentile is the value at its nearest rank", () => {
  const values = Array.from({ length: 20 }, (_, index) => 200 - 10 * index);
  expect([50, 95, 100].map((percent) => percentile(values, percent))).toEqual([100, 190, 200]);
});

test.each([
  [{ value: 150, atMost: 150 }, /150 +≤ 150 +met$/],
  [{ value: 1, atMost: 0 }, /1 +≤ 0 +MISSED$/],
  [{ value: 29, atLeast: 30 }, /29 +≥ 30 +MISSED$/],
  [{ value: percentile([], 95), atMost: 150 }, /MISSED$/],
  [{ value: 12.34 }, /12\.3$/],
])("a row says whether its target is met: %o", (row, line) => {
  expect(formatRow({ measure: "Turn", ...row })).toMatch(line);
});
