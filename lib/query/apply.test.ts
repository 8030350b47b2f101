import { describe, expect, it } from "vitest";
import { EMPTY_QUERY } from "@/lib/contracts/query";
import { makeTrack } from "@/lib/music/track";
import { vocabulary } from "@/testing/data";
import { apply, faultOf } from "./apply";
import { chipsOf } from "./chips";
import { add } from "./criterion";

const shown = [makeTrack("Sade", "Cherish", { energy: 0.7, year: 1990, durationMs: 240_000, bpm: 100 })];
const after = (...messages) =>
  messages.reduce((query, edits) => apply(query, edits, { vocabulary, shown }), EMPTY_QUERY);
const labels = (query) => chipsOf(query, vocabulary).map(({ label }) => label);
const reset = (scope) => ({ type: "reset", scope });
const shift = (target, direction) => ({ type: "shift", target, direction, trackIds: [shown[0].id] });

describe("the three moves", () => {
  const start = [add("artist", "is", "Sade"), add("activity", "is", "cooking"), add("genre", "not", "country")];

  it.each([
    ["narrowing keeps everything", [add("mood", "is", "sad")], ["by Sade", "for cooking", "sad", "no country"]],
    [
      "a new subject keeps the occasion",
      [reset("subject"), add("genre", "is", "glam metal")],
      ["for cooking", "glam metal", "no country"],
    ],
    ["a new topic keeps only the bans", [reset("topic"), add("genre", "is", "jazz")], ["jazz", "no country"]],
    ["a wish takes back a ban", [reset("topic"), add("genre", "is", "country")], ["country"]],
    [
      "less of it does not",
      [reset("topic"), add("genre", "not", "country", { strength: "should" })],
      ["less country", "no country"],
    ],
  ])("%s", (_name, edits, expected) => expect(labels(after(start, edits))).toEqual(expected));

  it("lets a mood push out its opposite", () => {
    expect(labels(after([add("mood", "is", "sad")], [add("mood", "is", "happy")]))).toEqual(["happy"]);
  });

  it("never lets a ban go for want of room", () => {
    const bans = Array.from({ length: 200 }, (_, n) => [add("artist", "not", `Act ${n}`)]);
    expect(after(...bans).criteria).toHaveLength(200);
  });

  it("lets an older genre bend to a newer wish, but no limit", () => {
    const { criteria } = after([add("genre", "is", "soul"), add("place", "is", "brazil")], [add("mood", "is", "sad")]);
    expect(criteria.map(({ strength, age }) => [strength, age])).toEqual([
      ["should", 1],
      ["must", 1],
      ["should", 0],
    ]);
  });
});

describe("one criterion", () => {
  const query = after([
    ...[
      add("artist", "near", "Sade"),
      add("mood", "not", "sad"),
      add("obscurity", "is", 0.9),
      add("unchecked", "is", "in 3/4"),
    ],
    ...[
      add("era", "is", { from: 1980, to: 1989 }, { group: 0 }),
      add("era", "is", { from: 1990, to: 1999 }, { group: 1 }),
    ],
    ...[add("length", "is", { from: 0, to: 120 }), add("tempo", "is", { from: 165, to: 175 })],
  ]);
  const chips = chipsOf(query, vocabulary);
  const edited = (edit) => apply(query, [edit], { vocabulary, shown });

  it.each(chips)("$label is dropped by its chip, and nothing else is", ({ id, label }) => {
    expect(labels(edited({ type: "drop", id }))).toEqual(labels(query).filter((other) => other !== label));
  });

  it.each(chips.flatMap(({ id, shifts }) => shifts.map(({ direction }) => [id, direction])))(
    "%s shifts %s, alone",
    (target, direction) => {
      const { criteria } = edited({ type: "shift", target, direction });
      expect(
        criteria.filter((own, index) => JSON.stringify(own) !== JSON.stringify(query.criteria[index])),
      ).toHaveLength(1);
    },
  );

  it.each([
    ["want:era:1980s#0", "less", "1970s"],
    ["want:length:0-120", "more", "up to 2:30 long"],
    ["want:tempo:165-175", "less", "155–165 bpm"],
    ["like:artist:sade", "firmer", "by Sade"],
    ["avoid:mood:sad", "looser", "less sad"],
  ])("%s shifted %s is %s", (target, direction, label) => {
    expect(labels(edited({ type: "shift", target, direction }))).toContain(label);
  });
});

it.each([
  ["energy", "less", "low energy"],
  ["era", "less", "up to 1987"],
  ["length", "less", "up to 3:10 long"],
  ["tempo", "more", "107–113 bpm"],
])("measures %s %s from the tracks shown", (target, direction, label) => {
  expect(labels(after([shift(target, direction)]))).toEqual([label]);
});

it.each([
  [add("colour", "is", "red"), /no field called “colour”/],
  [add("tempo", "is", "fast"), /no value for “tempo”/],
  [add("length", "is", { from: 300, to: 100 }), /must not be above/],
  [add("energy", "not", 0.5), /can only be set/],
  [shift("genre", "more"), /cannot be shifted/],
])("says what is wrong with %j", (edit, cause) => expect(faultOf(edit)).toMatch(cause));

describe("groups", () => {
  const pair = (group, genre, from) => [
    add("genre", "is", genre, { group }),
    add("era", "is", { from, to: from + 9 }, { group }),
  ];
  const both = [...pair(0, "synth-pop", 1980), ...pair(1, "grunge", 1990)];

  it.each([
    ["a ban on its genre", add("genre", "not", "grunge"), ["synth-pop", "1980s", "no grunge"]],
    ["its genre's chip", { type: "drop", id: "want:genre:grunge#1" }, ["synth-pop", "1980s"]],
    ["the other's genre alone", add("genre", "is", "synth-pop"), ["1980s", "synth-pop"]],
    ["a third genre", add("genre", "is", "jazz"), ["jazz"]],
  ])("a group goes whole with %s", (_name, edit, expected) => {
    const query = after(both, [edit]);
    expect(labels(query)).toEqual(expected);
    expect(query.criteria.filter(({ group }) => group !== undefined)).toEqual([]);
  });
});

it("a limit that was loosened stays so when it is shifted", () => {
  const loosened = [{ type: "shift", target: "want:tempo:115-125", direction: "looser" }];
  const { criteria } = after([add("tempo", "is", { from: 115, to: 125 })], loosened, [shift("tempo", "less")]);
  expect(criteria).toMatchObject([{ value: { from: 105, to: 115 }, strength: "should" }]);
});
