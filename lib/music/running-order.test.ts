import { expect, test } from "vitest";
import { weave } from "./running-order";

const track = (artist: string, energy: number | null, year: number | null = 1990) => ({ artist, energy, year });
const artists = (tracks: { artist: string }[]) => tracks.map(({ artist }) => artist).join(" ");

test("a list of one era builds from the calmest track", () => {
  expect(artists(weave([], [track("c", 0.9), track("a", 0.1), track("b", 0.5)]))).toBe("a b c");
});

test("tracks of like energy stand with their era", () => {
  const mixed = [track("a", 0.5, 1965), track("c", 0.51, 2015), track("b", 0.52, 1967), track("d", 0.53, 2018)];
  expect(artists(weave([], mixed))).toBe("a b c d");
});

test("newcomers bridge the leaps of a list that keeps its own order and opener", () => {
  const placed = [track("loud", 0.9), track("quiet", 0.1)];
  expect(artists(weave(placed, [track("middling", 0.5), track("still", 0)]))).toBe("loud middling quiet still");
});

test("one artist does not play twice running, and unknowns are kept", () => {
  expect(artists(weave([], [track("a", 0.4), track("a", 0.41), track("b", 0.6)]))).toBe("a b a");
  expect(artists(weave([], [track("a", null, null), track("b", null, null)]))).toBe("a b");
});
