import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { readCases } from "@/bench/eval/wording/cases";
import { readScenes } from "@/lib/formats/scene-files";
import { loadOnnx } from "@/lib/llm/onnx";
import { phraseKey } from "@/lib/music/names";
import { ACTS, ROLES, TAGS } from "@/lib/understanding/encoder/labels";
import { DATA_FOLDER, vocabulary } from "@/testing/data";
import { Chance } from "./chance";
import { Fillers } from "./fillers";
import { messageFiles, parseLine, readMessages } from "./format";
import { examplesOf } from "./written";

it("has at least 12,000 messages, and no fault in any", () => {
  const { lines, faults } = readMessages(messageFiles(), vocabulary);
  expect(faults).toEqual([]);
  expect(lines.length).toBeGreaterThanOrEqual(12_000);
});

it("holds no message of five words or more that the evaluation scores", () => {
  const taught = new Set(
    readMessages(messageFiles(), vocabulary).lines.map(({ parts }) =>
      phraseKey(parts.map((part) => part.words ?? part).join("")),
    ),
  );
  const scored = ["frozen", "development", "plain"]
    .flatMap((set) => readCases(set))
    .filter(({ say }) => say.split(" ").length >= 5);
  // Only the count is shown, so that the frozen messages stay unseen.
  expect(scored.filter(({ say }) => taught.has(phraseKey(say))).length).toBe(0);
});

it.each([
  ["play {artist}", "is no act"],
  ["open: play {artist", "malformed"],
  ["open: play {band}", "“band” is no kind"],
  ["open: play {artist:love}", "“love” is no role"],
  ["open: {weepies|mood}", "needs a value"],
  ["open: {slower|shift=slow}", "“slow” is no value of “shift”"],
])("says what is wrong with %s", (line, fault) => expect(parseLine(line, vocabulary)).toContain(fault));

it("fills slots, and knows where each phrase ends up", () => {
  const chance = new Chance();
  const line = parseLine("why: why not something {before $year|era:avoid=before} or {genre:more} instead", vocabulary);
  const [{ text, phrases }] = examplesOf([line], new Fillers(readScenes(DATA_FOLDER), vocabulary, chance), chance)();
  const [era, genre] = phrases;
  expect([text.slice(...era.span), era.roles, era.value]).toEqual([
    expect.stringMatching(/ \d{4}$/),
    ["avoid"],
    "before",
  ]);
  expect(vocabulary.find("genre", text.slice(...genre.span))?.name).toBe(genre.value);
});

it("was last run with today's labels", async () => {
  const file = (name: string) => path.join(DATA_FOLDER, "reader", name);
  const { act, tag, role, value } = await (await loadOnnx(file("encoder.onnx"))).run({ ids: [101], hints: [0] });
  const values = JSON.parse(readFileSync(file("values.json"), "utf8"));
  expect([act, tag, role, value].map(({ length }) => length)).toEqual(
    [ACTS, TAGS, ROLES, values].map(({ length }) => length),
  );
});
