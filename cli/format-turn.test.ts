import { expect, test } from "vitest";
import { makeTurn } from "@/lib/contracts/turn";
import { makeTrack } from "@/lib/music/track";
import { formatTurn } from "./format-turn";

test("a turn prints as its reply, tracks, notes and footing, with no escape sequences", () => {
  const turn = makeTurn({
    id: "1",
    createdAt: new Date(0).toISOString(),
    text: "Songs by Low",
    reply: "One by Low.",
    tracks: [{ ...makeTrack("Low", "Words", { year: 1994 }), reason: "Slow\u001b[2J and quiet." }],
    notes: ["Only one was found."],
    ranOn: { model: null, sources: ["catalog"] },
  });
  expect(formatTurn(turn).split("\n\n")).toEqual([
    "One by Low.",
    "1. Words — Low (1994)\n   Slow [2J and quiet.",
    "Note: Only one was found.",
    "Decided by rules, from the catalogue.",
  ]);
});
