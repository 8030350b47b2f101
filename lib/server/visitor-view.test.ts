import { expect, test } from "vitest";
import { IDLE_PLAN } from "@/lib/contracts/plan";
import { EMPTY_QUERY } from "@/lib/contracts/query";
import { makeTurn } from "@/lib/contracts/turn";
import { makeTrack } from "@/lib/music/track";
import { criterionOf } from "@/lib/query/criterion";
import { forVisitor } from "./visitor-view";

const PRIVATE = "The Velvet Teaspoons";
const track = makeTrack("Low", "Words");
const base = { id: "1", createdAt: new Date(0).toISOString(), text: "Something new for me", status: "done" } as const;

test("of a personal turn a visitor gets the message and the bare tracks", () => {
  const seen = forVisitor(
    makeTurn({
      ...base,
      personal: true,
      tracks: [{ ...track, reason: `Close to ${PRIVATE}` }],
      reply: PRIVATE,
      notes: [PRIVATE],
      chips: [{ id: "1", label: PRIVATE, kind: "seed", shifts: [] }],
      query: { ...EMPTY_QUERY, criteria: [criterionOf({ field: "artist", op: "near", value: PRIVATE })] },
      plan: { ...IDLE_PLAN, analysis: { goal: PRIVATE, complexity: "simple" } },
    }),
  );
  expect(seen).toMatchObject({ text: base.text, tracks: [track] });
  expect(JSON.stringify(seen)).not.toContain(PRIVATE);
});

test("turns that differ only in the owner's taste look the same", () => {
  function judged(taste: number, weight: number) {
    const criteria = { fit: 0.5, kinship: 0, novelty: 0, standing: 0, taste };
    const score = 0.5 * (1 - weight) + taste * weight;
    return makeTurn({
      ...base,
      plan: { ...IDLE_PLAN, weights: { ...IDLE_PLAN.weights, fit: 1 - weight, taste: weight } },
      contenders: [{ ...track, criteria, score, nominatedBy: [], evidence: [], lostBecause: null }],
    });
  }
  expect(forVisitor(judged(1, 0.25))).toEqual(forVisitor(judged(0, 0)));
});
