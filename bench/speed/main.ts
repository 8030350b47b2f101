import { Command, InvalidArgumentError, Option } from "commander";
import { testData } from "@/testing/data";
import { formatRow, isMet, type Row } from "./rows";
import { busy } from "./scenarios/busy";
import { importing } from "./scenarios/importing";
import { large } from "./scenarios/large";
import { load } from "./scenarios/load";
import { crowd, hanging, sources } from "./scenarios/sources";
import { embeddings, model, turns } from "./scenarios/turns";
import { type Scenario, type Sizes, Workshop } from "./workshop";

const SCENARIOS = { import: importing, turns, model, embeddings, load, sources, crowd, hanging, busy, large };
type Name = keyof typeof SCENARIOS;

const program: Command = new Command("npm run bench --")
  .addOption(new Option("--only <scenarios...>", "run these scenarios").choices(Object.keys(SCENARIOS)))
  .option("--turns <n>", "turns to time where nothing is waited for", count, 200)
  .option("--slow-turns <n>", "turns to time where a model or a service is waited for", count, 20)
  .option("--listeners <n>", "listeners at once, in load", count, 50)
  .option("--seconds <n>", "how long load lasts", count, 60)
  .option("--crowd <n>", "listeners at once, in crowd", count, 20)
  .option("--times <n>", "the catalogue's multiple, in large", count, 10)
  .option("--stored <n>", "stored turns, in large", count, 100_000)
  .parse();
const { only = Object.keys(SCENARIOS) as Name[], ...sizes } = program.opts<{ only?: Name[] } & Sizes>();

const folder = testData() ?? program.error("This needs the public test data. Set BEATDEBATE_TEST_DATA to its folder.");
const workshop = new Workshop(folder, sizes);
// Exiting properly lets the workshop stop its servers and delete its files.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

for (const name of only) {
  console.log(`\n${name}`);
  const passed = await run(SCENARIOS[name]).catch((error: Error) => console.log(`  Failed: ${error.message}`));
  await workshop.clear();
  if (!passed) process.exitCode = 1;
}
console.log(`\nTook ${Math.round(process.uptime())} s.`);

async function run(scenario: Scenario): Promise<boolean> {
  const rows: Row[] = [];
  for await (const row of scenario(workshop)) {
    console.log(formatRow(row));
    rows.push(row);
  }
  return rows.every(isMet);
}

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number above 0.");
  return Number(text);
}
