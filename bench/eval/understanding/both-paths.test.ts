import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { depsFor } from "@/testing/conversation";
import { temporaryFolder } from "@/testing/database";
import { startFakeGemini } from "@/testing/fakes/gemini";
import { FAULTS, type Reply } from "@/testing/fakes/model";
import { readFormat1 } from "@/testing/format-1";
import { scriptedModel } from "@/testing/scripted-model";
import { starterCatalog } from "@/testing/starter-catalog";
import { readCorrections, scoreCorrections } from "./corrections";
import { scoreModelPath } from "./model-path";

const deps = depsFor(starterCatalog);
const corrected = (text, type, value) => ({
  text,
  entities: [{ type, text, span: [0, text.length], value, role: "want" }],
  shown: [],
});
const JAZZ = corrected("jazz", "genre", "Jazz");
const SLANG = corrected("skronk", "genre", "gamelan");
const knowsSlang = scriptedModel({ reading: { entities: [{ ...SLANG.entities[0], artist: null }] } });

function fileOf(content: string): string {
  const file = path.join(temporaryFolder(), "corrections.jsonl");
  writeFileSync(file, content);
  return file;
}

async function scoreWith(reply: Reply, count: number) {
  const fake = await startFakeGemini(reply);
  onTestFinished(fake.close);
  const options = {
    provider: "gemini",
    model: "m1",
    apiKey: "key",
    baseUrl: fake.baseUrl,
    callsPerMinute: 6000,
  } as const;
  const rows = await scoreModelPath(deps, options, (understand) =>
    scoreCorrections(Array(count).fill(SLANG), understand),
  );
  return Object.fromEntries(rows.map(({ measure, value }) => [measure, value]));
}

it("reads corrections however their lines end, and names a bad line", () => {
  const [first, second] = [JAZZ, SLANG].map((line) => JSON.stringify(line));
  expect(readCorrections(fileOf(`\uFEFF${first}\r\n\r\n${second}`))).toEqual([JAZZ, SLANG]);
  expect(() => readCorrections(fileOf(`${first}\n{"text": 1}\n`))).toThrow(/^Line 2 of .* is not a correction/);
  expect(() => readCorrections(fileOf("\n"))).toThrow(/is empty/);
});

it("reads a correction that version 0.2.0 exported", () => {
  const line = String(readFormat1().tables.Correction[0].data);
  expect(readCorrections(fileOf(line))).toMatchObject([JSON.parse(line)]);
});

it("scores the rules against corrections", async () => {
  const misread = corrected("jazz", "artist", "Jazz");
  const rows = await scoreCorrections([JAZZ, misread], async (text, memory) => deps.reader.read(text, memory));
  expect(rows.map(({ value }) => value)).toEqual([0.5, 0.5]);
});

it("scores what the model read, and says how often rules stood in", async () => {
  let calls = 0;
  const scores = await scoreWith((call) => (++calls === 2 ? FAULTS.cutOff : knowsSlang(call)), 4);
  expect(scores["Model: Corrected messages read wholly right"]).toBe(0.75);
  expect(scores["Model: Requests on which rules stood in"]).toBe(0.25);
});

it.each([1, 10])("gives no score to a model that answers none of %i", async (count) => {
  await expect(scoreWith(() => FAULTS.badKey, count)).rejects.toThrow(/m1 is not answering.*GOOGLE_GENERATIVE/);
});
