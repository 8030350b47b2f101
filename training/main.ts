import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { Command } from "commander";
import { readScenes } from "@/lib/formats/scene-files";
import { loadTokenizer } from "@/lib/llm/onnx";
import { memoise } from "@/lib/music/memoise";
import { HINTS, hintsOf, lookUpIn } from "@/lib/understanding/encoder/hints";
import { piecesOf, splitBy } from "@/lib/understanding/encoder/pieces";
import { tokenize } from "@/lib/understanding/tokens";
import { DATA_FOLDER, testData, vocabulary } from "@/testing/data";
import { starterCatalog } from "@/testing/starter-catalog";
import { catalogueFor } from "./catalogues";
import { Chance } from "./chance";
import type { Example } from "./example";
import { Fillers } from "./fillers";
import { messageFiles, readMessages } from "./format";
import { realRequests, realTurns } from "./real";
import { headsFor, rowOf } from "./targets";
import { examplesOf } from "./written";

const READER = path.join(DATA_FOLDER, "reader");

const program = new Command("npm run train --")
  .option("--epochs <n>", "passes over the messages, each with new fillers", Number, 12)
  .option("--out <folder>", "where the weights go", READER)
  .parse();
const { epochs, out } = program.opts<{ epochs: number; out: string }>();

const { lines, faults } = readMessages(messageFiles(), vocabulary);
if (faults.length > 0) program.error(faults.join("\n"));

const { gazetteer } = starterCatalog;
const folder = testData();
const real = folder ? [...realRequests(folder), ...realTurns(folder, gazetteer)] : [];
if (!folder)
  console.log("BEATDEBATE_TEST_DATA is not set, so no real requests are used. Names will be read less well.");
console.log(`${lines.length} written messages and ${real.length} real ones`);

const chance = new Chance();
const written = examplesOf(lines, new Fillers(readScenes(DATA_FOLDER), vocabulary, chance), chance);
const heads = headsFor(vocabulary);
const split = memoise(splitBy(await loadTokenizer(path.join(READER, "tokenizer.json"))));
const starter = memoise(lookUpIn(gazetteer, vocabulary));

const scratch = mkdtempSync(path.join(tmpdir(), "beatdebate-training-"));
try {
  for (let epoch = 0; epoch < epochs; epoch++) {
    const examples = [...written(), ...real].map(inHaste);
    writeFileSync(path.join(scratch, `epoch-${epoch}.json`), JSON.stringify(examples.map(encoded)));
  }
  writeFileSync(path.join(scratch, "task.json"), JSON.stringify({ epochs, hints: HINTS.length, heads }));
  execFileSync("uv", ["run", path.join(import.meta.dirname, "train.py"), scratch, out], { stdio: "inherit" });
  writeFileSync(path.join(out, "values.json"), `${JSON.stringify(heads.value.labels)}\n`);
} finally {
  rmSync(scratch, { recursive: true });
}

/** Often without capitals, and sometimes without marks. Every word keeps its place, so that the spans hold. */
function inHaste(example: Example): Example {
  const lower = example.text.toLowerCase();
  const text = chance.is(0.33) && lower.length === example.text.length ? lower : example.text;
  if (!chance.is(text === lower ? 0.3 : 0.05)) return { ...example, text };
  return { ...example, text: text.replace(/['’]s\b/g, "s ").replace(/[,.!?;:](?= |$)|["“”()]|(?<= )-(?= )/g, " ") };
}

function encoded(example: Example): object {
  const tokens = tokenize(example.text);
  const hints = hintsOf(example.text, tokens, catalogueFor(example, starter, chance));
  return rowOf(example, tokens, piecesOf(tokens, hints, split), heads);
}
