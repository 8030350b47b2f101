import { expect, test } from "vitest";
import { type Argument, makeTurn } from "@/lib/contracts/turn";
import { closingWords, exchangesOf, silenceOf, summaryOf } from "./exchanges";

function said(agent: Argument["agent"], kind: Argument["kind"], trackId: string | null, upheld: boolean | null = null) {
  return { agent, kind, trackId, upheld, text: "", track: null, by: "rules" } satisfies Argument;
}

const debate = [
  said("planner", "plan", null),
  said("genre-mood", "nominate", "a"),
  said("discovery", "nominate", "b"),
  said("discovery", "nominate", "a"),
  said("genre-mood", "object", "b"),
  said("judge", "rule", "b", true),
  said("judge", "rule", null),
];

test("each nomination gathers what was said about its track, and a shared one appears once", () => {
  expect(exchangesOf(debate)).toEqual([
    { trackId: "a", nomination: debate[1], replies: [debate[3]] },
    { trackId: "b", nomination: debate[2], replies: [debate[4], debate[5]] },
  ]);
});

test("words about no nominated track are kept for the close", () => {
  const stray = said("discovery", "object", "c");
  expect(closingWords([...debate, stray])).toEqual([debate[6], stray]);
});

test.each([
  ["done", [debate[1], debate[3]], "Agrees with its rival, and is heard under those tracks."],
  ["done", [debate[1]], "Put nothing up."],
  ["running", [debate[1]], null],
] as const)("an advocate with no exchange of its own in a %s debate: %#", (status, speeches, silence) => {
  const turn = makeTurn({ id: "t", createdAt: "2025-01-01T00:00:00Z", text: "", status, debate: [...speeches] });
  expect(silenceOf(turn, "discovery")).toBe(silence);
});

test.each([
  ["running", 1, "The advocates are searching"],
  ["running", 3, "The advocates are arguing"],
  ["running", 5, "The judge is weighing it up"],
  ["stopped", 1, "Nothing was nominated"],
  ["done", 4, "Two nominated, no objections"],
  ["done", 7, "Two nominated, one objection, one upheld"],
] as const)("a %s debate of %i speeches reads “%s”", (status, length, summary) => {
  const turn = makeTurn({
    id: "t",
    createdAt: "2025-01-01T00:00:00Z",
    text: "",
    status,
    debate: debate.slice(0, length),
  });
  expect(summaryOf(turn)).toBe(summary);
});
