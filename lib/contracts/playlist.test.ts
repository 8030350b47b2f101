import { expect, test } from "vitest";
import { makeTrack } from "@/lib/music/track";
import type { Action } from "./action";
import { lastRemoved, type PlaylistBasis, type PlaylistEdit, playlistOf, rearrange, UNARRANGED } from "./playlist";
import { makeTurn, type Turn } from "./turn";

/** Each track is a letter, and later letters have more energy. */
function answer(letters: string, action: Action | null = null): Turn {
  const tracks = [...letters].map((id) => ({
    ...makeTrack(id, id, { id, year: 1990, energy: (id.charCodeAt(0) - 97) / 10 }),
    reason: "",
  }));
  return makeTurn({ id: letters, createdAt: "2026-01-01T00:00:00Z", text: "", status: "done", action, tracks });
}

const basisOf = (...turns: Turn[]): PlaylistBasis => ({ turns, ratings: {}, arrangement: UNARRANGED, banned: [] });
const edited = (basis: PlaylistBasis, edit: PlaylistEdit) => ({ ...basis, arrangement: rearrange(basis, edit) });
const followed = (basis: PlaylistBasis, turn: Turn) => ({ ...basis, turns: [...basis.turns, turn] });
const spell = (basis: PlaylistBasis) => playlistOf(basis).reduce((letters, { id }) => letters + id, "");

test("holds each track shown once, in order, less the dislikes", () => {
  const basis = basisOf(answer("cab"), answer(""), answer("bfe"));
  expect(spell({ ...basis, ratings: { a: "dislike", f: "like" } })).toBe("cbfe");
});

test("a swap's newcomer takes the place of the old track, wherever that was moved", () => {
  const swap = answer("axc", { type: "swap", trackId: "b" });
  expect(spell(basisOf(answer("abc"), answer("de"), swap))).toBe("axcde");
  const moved = followed(edited(basisOf(answer("abc")), { type: "move", trackId: "b", to: 0 }), swap);
  expect(spell(moved)).toBe("xac");
  expect(spell(edited(moved, { type: "move", trackId: "x", to: 99 }))).toBe("acx");
});

test("a swap that found nothing keeps the track", () => {
  expect(spell(basisOf(answer("abc"), answer("", { type: "swap", trackId: "b" })))).toBe("abc");
});

test("a fill orders the whole list, but works around an order made by hand", () => {
  const fill = answer("fbd", { type: "fill" });
  const basis = basisOf(answer("cag"));
  expect(spell(followed(basis, fill))).toBe("abcdfg");
  expect(spell(followed(edited(basis, { type: "move", trackId: "g", to: 0 }), fill))).toBe("gfdcba");
});

test("a removal leaves the rest in place and can be undone", () => {
  const basis = basisOf(answer("eac"), answer("db", { type: "fill" }));
  const without = edited(edited(basis, { type: "remove", trackId: "d" }), { type: "remove", trackId: "b" });
  expect(spell(without)).toBe("ace");
  expect(lastRemoved(without)?.id).toBe("b");
  expect(lastRemoved({ ...without, ratings: { b: "dislike" } })?.id).toBe("d");
  expect(spell(edited(without, { type: "restore", trackId: "b" }))).toBe("abce");
});
