import { mkdirSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { temporaryFolder } from "@/testing/database";
import { readWeights, writeWeights } from "./weights";

function savedAndRead(byFeature: Record<string, number[]>) {
  const folder = temporaryFolder();
  mkdirSync(path.join(folder, "understanding"));
  writeWeights(folder, "A test", new Map(Object.entries(byFeature)));
  return readWeights(folder);
}

it("reads back each feature's weights", () => {
  const { offsets, values } = savedAndRead({ 'last "': [1, -2], "first low": [0.5, 0] });
  expect(Object.fromEntries(offsets)).toEqual({ "first low": 0, 'last "': 2 });
  expect(values).toEqual([0.5, 0, 1, -2]);
});

it.each([[[1]], [[1, Number.NaN]]])("refuses the weights %j, and says what to do", (values) => {
  expect(() => savedAndRead({ "first low": values })).toThrow(/tagger\.json is not valid.*train:tagger/);
});
