import { expect, test } from "vitest";
import { genreRoute, trendOf } from "./trend";

test.each([
  [[0.2, 0.3, 0.7, 0.8], "rising"],
  [[0.9, 0.4, 0.3], "falling"],
  [[0.5, 0.6, 0.55, 0.5], "steady"],
  [[0.9], "steady"],
  [[], "steady"],
])("%j is %s", (levels, trend) => {
  expect(trendOf(levels)).toBe(trend);
});

test("a route names a genre again only after another has come between", () => {
  const route = genreRoute(["soul", null, "soul", "funk", "soul"]);
  expect(route.map(({ genre }) => genre)).toEqual(["soul", "funk", "soul"]);
});
