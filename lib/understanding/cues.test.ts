import { expect, it } from "vitest";
import { TERM_KINDS } from "@/lib/music/vocabulary";
import { DATA_FOLDER, vocabulary } from "@/testing/data";
import { readCues } from "./cues";

it("gives wordings only to terms of the vocabulary", () => {
  const { wordings } = readCues(DATA_FOLDER).terms;
  const strays = TERM_KINDS.flatMap((kind) =>
    Object.keys(wordings[kind] ?? {}).filter((name) => vocabulary.find(kind, name)?.name !== name),
  );
  expect(strays).toEqual([]);
});

it("gives patterns only to terms of the vocabulary", () => {
  const { patterns } = readCues(DATA_FOLDER).terms;
  expect(patterns.filter(({ kind, name }) => vocabulary.find(kind, name)?.name !== name)).toEqual([]);
});

it("bounds every repetition of words, so that reading stays linear", () => {
  const cuesIn = (part: unknown): RegExp[] =>
    part instanceof RegExp ? [part] : part instanceof Object ? Object.values(part).flatMap(cuesIn) : [];
  const cues = cuesIn(readCues(DATA_FOLDER));
  expect(cues.length).toBeGreaterThan(100);
  expect(cues.filter(({ source }) => /(?<!\\)[).](?:[*+]|\{\d+,\})/.test(source))).toEqual([]);
});
