import { Command, Option } from "commander";
import { loadEnvFiles, readSettings } from "@/lib/server/settings";
import { depsFor } from "@/testing/conversation";
import { testData } from "@/testing/data";
import { scoreConversations } from "./picks/conversations";
import { scoreGenres } from "./picks/genres";
import { scoreDialogs, scoreRealRequests } from "./picks/real-requests";
import { scoreSimilarity } from "./picks/similarity";
import { loadWorld } from "./picks/world";
import { scoreToolbox } from "./toolbox/scores";
import { readCorrections } from "./understanding/corrections";
import { isHeldOut } from "./understanding/public-sets";
import type { Row } from "./understanding/scores";
import { correctionsSuite, understandingSuite } from "./understanding/suites";
import { scoreWording } from "./wording/scores";

/** A suite gives null when it needs the public data and that is missing. */
const SUITES = {
  understanding: (): Rows => understandingSuite(readers, folder),
  wording: (): Rows => scoreWording({ world, tuning: Boolean(options.tuning) }),
  similarity: (): Rows => world && scoreSimilarity(world),
  genres: (): Rows => world && scoreGenres(world),
  requests: (): Rows => world && scoreRealRequests(world),
  dialogs: (): Rows => world && scoreDialogs(world),
  conversations: (): Rows => scoreConversations({ deps }),
  toolbox: (): Rows => scoreToolbox({ deps }),
};
type Suite = keyof typeof SUITES;
type Rows = Promise<Row[]> | AsyncIterable<Row> | null;

const program = new Command("npm run eval --")
  .addOption(new Option("--only <suites...>", "run these suites").choices(Object.keys(SUITES)))
  .option(
    "--tuning",
    "score the picks and the wording on the sets that may be tuned on, and print the wording's failures",
  )
  .option("--corrections <file>", "score the admin page's corrections, and no suite that --only does not name")
  .option("--model-limit <n>", "how many requests of each set a configured model reads; 0 for none", Number, 20)
  .parse();
const options = program.opts<{ only?: Suite[]; tuning?: true; corrections?: string; modelLimit: number }>();
if (!Number.isInteger(options.modelLimit) || options.modelLimit < 0) fail("Give --model-limit a whole number.");

loadEnvFiles(process.cwd());
const folder = testData();
const world = folder ? await loadWorld(folder, (text) => isHeldOut(text) !== Boolean(options.tuning)) : null;
const deps = world?.deps ?? depsFor((await import("@/testing/starter-catalog")).starterCatalog);
const readers = { deps, model: readSettings().model, limit: options.modelLimit };

await run().catch((error: Error) => fail(error.message));

async function run(): Promise<void> {
  const { corrections, only = corrections ? [] : (Object.keys(SUITES) as Suite[]) } = options;
  if (corrections) await print("corrections", correctionsSuite(readers, readCorrections(corrections)));
  for (const suite of only) await print(suite, SUITES[suite]());
}

async function print(suite: string, rows: Rows): Promise<void> {
  console.log(`\n${suite}`);
  if (!rows) console.log("  Skipped: it needs the public test data. Set BEATDEBATE_TEST_DATA to its folder.");
  for await (const { measure, value, target, n } of (await rows) ?? []) {
    const figure = Number.isInteger(value) ? String(value) : value.toFixed(3);
    console.log(`  ${measure.padEnd(68)} ${figure.padStart(7)}  ${target.padEnd(8)} n=${n}`);
  }
}

function fail(message: string): never {
  return program.error(message);
}
