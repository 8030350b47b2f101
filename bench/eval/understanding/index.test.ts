import { expect, it } from "vitest";
import { testData } from "@/testing/data";
import { reader } from "@/testing/reading";
import { evaluateUnderstanding } from "./index";
import type { Understand } from "./public-scores";

const understand: Understand = async (text, memory) => reader.read(text, memory);

it("meets the targets on the project's own cases", async () => {
  const [references, plain] = await evaluateUnderstanding({ understand, testData: null });
  expect(references?.value).toBeGreaterThanOrEqual(0.97);
  expect(plain?.value).toBeGreaterThanOrEqual(0.95);
});

it.skipIf(!testData())("scores every set, within a limit", async () => {
  const rows = await evaluateUnderstanding({ understand, testData: testData(), limit: 7 });
  expect(rows.slice(0, -1).map(({ n }) => n)).toEqual(Array(9).fill(7));
});
