import { expect, it } from "vitest";
import { BAGS_PER_TOKEN, LABELS, stepProbabilities } from "./lattice";

it("weighs every way of cutting a message alike when no feature has a weight", () => {
  const candidates = [
    { from: 0, to: 1 },
    { from: 0, to: 2 },
    { from: 1, to: 2 },
  ];
  const scores = new Float64Array((2 * BAGS_PER_TOKEN + candidates.length) * LABELS.length);
  const steps = stepProbabilities({ tokens: 2, candidates }, scores);
  const odds = candidates.map((_, index) =>
    steps.filter(({ candidate }) => candidate === index).reduce((sum, { probability }) => sum + probability, 0),
  );
  // Each token is plain, an artist or a work (nine ways), or both are one name (two more).
  expect(odds).toEqual([6 / 11, 2 / 11, 6 / 11].map((share) => expect.closeTo(share)));
});
