import { expect, it } from "vitest";
import type { Turn } from "@/lib/contracts/turn";
import { depsFor } from "@/testing/conversation";
import { starterCatalog } from "@/testing/starter-catalog";
import { caseSchema, readAllPlain, readCases } from "./cases";
import { type Judgement, judge } from "./judge";
import { play } from "./outcome";

const deps = depsFor(starterCatalog);

async function judged(fields: object, change = (turn: Turn): Turn => turn): Promise<Judgement> {
  const own = caseSchema.parse(fields);
  const outcome = await play(own, deps);
  return judge(own, { ...outcome, turn: change(outcome.turn) }, starterCatalog.gazetteer);
}

it("passes an answer that does what the case says", async () => {
  const own = { say: "90s hip hop, no Nas", genre: ["rap"], years: [1990, 1999], out: ["artist Nas"] };
  expect(await judged(own)).toMatchObject({ verdict: "right", failed: [], served: 0 });
});

it("names the checks that fail, and a ban that the case does not list", async () => {
  expect(await judged({ say: "jazz, no Miles Davis", genre: ["metal"] })).toMatchObject({
    verdict: "wrong",
    failed: ["is genre metal", "stray ban: artist not Miles Davis"],
  });
});

it("counts a ban whose artist is served", async () => {
  expect(await judged({ say: "songs by Queen", out: ["artist Queen"] })).toMatchObject({ verdict: "wrong", served: 1 });
});

it("goes by the track that a case points at", async () => {
  const own = { before: ["jazz"], say: "more like the second one" };
  expect(await judged({ ...own, like: ["#2"] })).toMatchObject({ verdict: "right", pointsRight: true });
  expect(await judged({ ...own, like: ["#1"] })).toMatchObject({ verdict: "wrong", pointsRight: false });
});

it("takes a question for one only when it has buttons", async () => {
  const asking = (choices: Turn["choices"]) => (turn: Turn) => ({
    ...turn,
    tracks: [],
    choices,
    understanding: { ...turn.understanding, intent: "clarify" as const },
  });
  const own = { say: "jazz", genre: ["jazz"] };
  expect((await judged(own, asking([{ label: "More", action: { type: "more" } }]))).verdict).toBe("question");
  expect((await judged(own, asking([]))).verdict).toBe("wrong");
});

// Counts only, so that a failure never shows a frozen case.
it("reads the three sets", () => {
  expect([readCases("development").length, readCases("frozen").length]).toEqual([300, 400]);
  expect(readAllPlain().length).toBeGreaterThan(readCases("plain").length);
});
