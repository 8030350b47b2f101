import { expect, it } from "vitest";
import { makeUnderstanding } from "@/lib/contracts/understanding";
import { compare, findingsOf } from "./findings";
import { locate, segmentsOf } from "./spans";
import { targetsOf } from "./targets";

const entity = (type, text, value = text, role = "want") => ({
  type,
  text,
  value,
  role,
  span: [0, 1],
  confidence: 0.9,
});

it("sorts a reading into the four families, without what is unset", () => {
  const findings = findingsOf(
    makeUnderstanding({
      intent: "recommend",
      entities: [entity("genre", "jazzier", "jazz", "blend"), entity("mood", "sad")],
      preferences: { deepCuts: true },
      references: [{ text: "that one", span: [0, 8], trackIds: [], stance: "similar" }],
    }),
  );
  expect(findings.map(({ family, subject, reading }) => `${family} ${subject}: ${reading}`)).toEqual([
    "musical “jazzier”: blend genre jazz",
    "contextual “sad”: want mood sad",
    "preference Deep cuts: yes",
    "conversation Intent: recommend",
    "conversation Flow: new",
    "conversation Complexity: simple",
    "conversation “that one”: similar: unresolved",
  ]);
});

it("marks where model and rules differ, and not where only the case does", () => {
  const model = {
    intent: "recommend",
    flow: "add",
    entities: [entity("artist", "low"), entity("artist", "sade", "Sade")],
  };
  const rules = { intent: "recommend", entities: [entity("artist", "sade"), entity("mood", "sad")] };
  const rows = compare(makeUnderstanding(model), makeUnderstanding(rules));
  expect(rows.filter(({ differs }) => differs).map(({ subject, model, rules }) => [subject, model, rules])).toEqual([
    ["“low”", "want artist low", ""],
    ["Flow", "add", "new"],
    ["“sad”", "", "want mood sad"],
  ]);
});

it("keeps the whole text when marks overlap", () => {
  const segments = segmentsOf("the 70s one!", [{ span: [0, 11] }, { span: [4, 7] }]);
  expect(segments.map(({ text, marks, ending }) => [text, marks.length, ending.length])).toEqual([
    ["the ", 1, 0],
    ["70s", 2, 1],
    [" one", 1, 1],
    ["!", 0, 0],
  ]);
});

it("finds the best place for words", () => {
  const message = "slow, like Low by Low";
  expect(locate(" low ", message, [])).toEqual([11, 14]);
  expect(locate("low", message, [[11, 14]])).toEqual([18, 21]);
  expect([locate("jazz", message, []), locate("", message, [])]).toEqual([null, null]);
});

it("gives every resolved phrase its target, though a turn lists each meaning once", () => {
  const phrases = { "the second one": ["b"], it: ["b"], "the third": ["c"], "the ninth": [] };
  const { references } = makeUnderstanding({
    intent: "recommend",
    references: [...Object.entries(phrases), ["it", ["c"]]].map(([text, trackIds]) => ({
      text,
      trackIds,
      span: [0, 1],
      stance: "similar",
    })),
  });
  const targets = targetsOf(references, [
    { phrase: "the second one", meaning: "B" },
    { phrase: "the third", meaning: "C" },
  ]);
  expect(references.map((reference) => targets.get(reference))).toEqual(["B", "B", "C", undefined, "C"]);
});
