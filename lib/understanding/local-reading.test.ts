import { describe, expect, it } from "vitest";
import type { Memory } from "@/lib/contracts/memory";
import { step } from "@/lib/memory/memory";
import { add, criterionOf } from "@/lib/query/criterion";
import { vocabulary } from "@/testing/data";
import { answered, reader, readLabelled, summarise } from "@/testing/reading";
import { parseLine } from "@/training/format";
import { editsOf } from "./edits";
import { oddsOf } from "./encoder/decode";
import { ROLES } from "./encoder/labels";

const edits = async (line: string, memory = answered) => editsOf(await readLabelled(line, memory), [], memory);
const titlesOf = (ids: string[]) => ids.map((id) => answered.answers.flat().find((track) => track.id === id)?.title);
const wanting = (...adds: ReturnType<typeof add>[]): Memory => ({
  ...answered,
  query: { ...answered.query, criteria: adds.map((own) => criterionOf(own)) },
});

describe("pointers", () => {
  it.each([
    ["{the second one|song:like=second}", "similar", ["Vitamin C"]],
    ["{#3|song:praise=second}", "praise", ["Talisman"]],
    ["{1 and 3|song:dislike=first}", "dislike", ["Roads", "Talisman"]],
    ["{the one at number 3|song:dislike=nth}", "dislike", ["Talisman"]],
    ["{the oldest|song:like=oldest}", "similar", ["Vitamin C"]],
    ["{the Portishead one|song:like=described}", "similar", ["Roads"]],
    ["{the 70s one|song:dislike=described}", "dislike", ["Vitamin C"]],
    ["{Talisman|track:praise}", "praise", ["Talisman"]],
    ["{that band|performer=that}", "same-artist", ["Roads"]],
    ["{the last artist|performer:avoid=last}", "avoid-artist", ["Talisman"]],
  ])("%s", async (phrase, stance, titles) => {
    const { references } = await readLabelled(`add: ${phrase}`, answered);
    expect(references.map((own) => [own.stance, titlesOf(own.trackIds)])).toEqual([[stance, titles]]);
  });

  it("follow on from each other", async () => {
    const line =
      "add: loved {the third|song:praise=third}, more like {it|song:like=that}, not {the rest|song:dislike=rest}";
    const { references } = await readLabelled(line, answered);
    expect(references.map(({ trackIds }) => titlesOf(trackIds))).toEqual([
      ["Talisman"],
      ["Talisman"],
      ["Roads", "Vitamin C"],
    ]);
  });

  it("count within an earlier answer that is named", async () => {
    const later = step(answered, { type: "turn", query: null, tracks: answered.firstAnswer.toReversed() });
    const { references } = await readLabelled(
      "add: {the last|song:like=last} of {your first list|answer=first}",
      later,
    );
    expect(references.map(({ trackIds }) => titlesOf(trackIds))).toEqual([["Talisman"]]);
  });

  it("leave a pronoun to the name before it", async () => {
    const read = await readLabelled("add: I love {Weezer|artist}, more by {them|performer=that}", answered);
    expect([summarise(read), read.references]).toEqual([["want artist Weezer"], []]);
  });

  it("get a question when a ban points at nobody", async () => {
    expect(
      (await readLabelled("add: not {the fifth artist|performer:avoid=nth}, more {soul|genre}", answered)).intent,
    ).toBe("clarify");
  });

  it("get a question when nothing fits", async () => {
    const { question } = await readLabelled("add: like {the reggae one|song:like=described}", answered);
    expect(question?.choices).toHaveLength(3);
  });
});

describe("edits", () => {
  it("make only the ban that is meant for good last", async () => {
    expect(await edits("narrow: never {Drake|artist:block}, and no {country|genre:avoid} today")).toMatchObject([
      { value: "Drake", forever: true },
      expect.not.objectContaining({ forever: true }),
    ]);
  });

  it("drop a wish that is in force, and ban one that is not", async () => {
    const memory = wanting(add("genre", "is", "jazz"), add("tempo", "is", { from: 90, to: 99 }));
    expect(
      await edits(
        "narrow: forget {jazz|genre:drop} and the {sax|instrument:drop}, any {tempo|field:drop=tempo}",
        memory,
      ),
    ).toMatchObject([
      { type: "drop", id: "want:tempo:90-99" },
      { type: "drop", id: "want:genre:jazz" },
      { type: "add", op: "not", value: "saxophone" },
    ]);
  });

  it.each([
    ["{Creep|track} by {Radiohead|artist:by}, and nothing else by {Radiohead|artist:avoid}", { value: "Radiohead" }],
    ["no {Drake|artist:avoid} - {Creep|track} would be nice", { value: "Drake" }],
    ["{Sade|artist}, and nothing by {this band|performer:avoid=that}", { value: "Portishead" }],
    ["I hate {Adele|artist:avoid}, never play {her|performer:block=that} again", { value: "Adele", forever: true }],
    ["I hate {Adele|artist:avoid}. Never play {Adele|artist:block}", { value: "Adele", forever: true }],
    [
      "I liked {Radiohead|artist:like} once. Never {Radiohead|artist:block} again",
      { value: "Radiohead", forever: true },
    ],
    ["{Drake|artist:allow} is fine, but not {the first artist|performer:avoid=first}", { value: "Portishead" }],
    ["no {singing|voice:avoid}", { value: "vocal" }],
    [`${"{jazz|genre} {these|song:like=all} ".repeat(300)} no {Drake|artist:avoid}`, { value: "Drake" }],
  ])("keep the ban in case %#", async (line, ban) => {
    expect(await edits(`add: ${line}`)).toContainEqual(expect.objectContaining({ op: "not", ...ban }));
  });

  it("keep an artist whose song is ruled out", async () => {
    expect(
      await edits("narrow: {Radiohead|artist} but not {Creep|track:avoid} by {Radiohead|artist:by}"),
    ).toMatchObject([
      { type: "reset" },
      { op: "is", value: "Radiohead" },
      { op: "not", value: { title: "Creep", artist: "Radiohead" } },
    ]);
  });

  it("lift a ban beside a request", async () => {
    expect(await edits("add: {Coldplay|artist:allow} is fine again, play {rock|genre}")).toContainEqual({
      type: "drop",
      id: "avoid:artist:coldplay",
    });
  });

  it("rate no track for a complaint about the whole answer", async () => {
    expect(await edits("narrow: {these|song:dislike=all} are {a bit much|shift=calmer}")).toMatchObject([
      { type: "shift", target: "energy", direction: "less" },
    ]);
  });

  it("take nothing from a question but its bans", async () => {
    expect(await edits("why: why no {rap|genre:mention}? and no {country|genre:avoid}")).toMatchObject([
      { op: "not", value: "country" },
    ]);
  });

  it.each(["thanks: you did a great job", "narrow: any last songs?", "edit: remove {the second|song:remove=second}"])(
    "are none for %s",
    async (line) => expect(await edits(line, wanting(add("genre", "is", "jazz")))).toEqual([]),
  );
});

describe("doubt", () => {
  const torn = (want: number) => ({
    text: "Drake",
    roles: oddsOf(
      ROLES,
      ROLES.map((role) => Math.log(role === "want" ? want : role === "avoid" ? 1 - want : 0)),
    ),
  });
  const LINE = "add: {rap|genre}, {Drake|artist} whatever, no {country|genre:avoid}";

  it("between a wish and a ban gets a button for each, and keeps the bans that are certain", async () => {
    const read = await readLabelled(LINE, answered, torn(0.6));
    const ops = read.question?.choices.map(({ action }) => action.edits.flatMap(({ op }) => op ?? []));
    expect([read.intent, ops]).toEqual([
      "clarify",
      [
        ["is", "is", "not"],
        ["is", "not", "not"],
      ],
    ]);
    expect(editsOf(read, [], answered)).toMatchObject([{ op: "not", value: "country" }]);
  });

  it("is not raised by a slight chance", async () => {
    expect((await readLabelled(LINE, answered, torn(0.95))).intent).toBe("recommend");
  });
});

it("reads all of a long message", async () => {
  const chatter = "We spent the whole afternoon at the shops and then had a cup of tea with the neighbours. ".repeat(
    20,
  );
  const read = await reader.read(`No Drake please. ${chatter} Anyway, play some jazz.`, answered);
  expect(summarise(read)).toEqual(expect.arrayContaining(["avoid artist Drake", "want genre jazz"]));
});

it("writes a correction as a line that training can read", async () => {
  const text = "jazz like the second one\nZolvex {sic}";
  const labels = [
    { type: "genre", text: "jazz", span: [0, 4], value: "jazz", role: "want" },
    { type: "artist", text: "Zolvex", span: [25, 31], value: "Zolvex", role: "avoid" },
  ];
  const line = await reader.teach(text, answered, labels);
  expect(parseLine(line, vocabulary).parts.filter(({ kind }) => kind)).toMatchObject([
    { words: "jazz", kind: "genre", value: "jazz" },
    { kind: "song", value: "second" },
    { words: "Zolvex", kind: "artist", role: "avoid" },
  ]);
});
