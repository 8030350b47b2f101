import { Command, Option } from "commander";
import { testData } from "@/testing/data";
import { scoreConversations } from "./picks/conversations";
import { scoreGenres } from "./picks/genres";
import { scoreDialogs, scoreRealRequests } from "./picks/real-requests";
import { scoreSimilarity } from "./picks/similarity";
import { loadWorld, type World } from "./picks/world";
import { evaluateUnderstanding } from "./understanding";
import { isHeldOut } from "./understanding/public-sets";
import type { Row } from "./understanding/scores";

const SUITES = {
  understanding: ({ parts, testData }) =>
    evaluateUnderstanding({ understand: async (text, memory) => parts.reader.read(text, memory), testData }),
  similarity: scoreSimilarity,
  genres: scoreGenres,
  requests: scoreRealRequests,
  dialogs: scoreDialogs,
  conversations: scoreConversations,
} satisfies Record<string, (world: World) => Promise<Row[]>>;
type Suite = keyof typeof SUITES;

const options = new Command("npm run eval --")
  .addOption(
    new Option("--only <suites...>", "run these suites").choices(Object.keys(SUITES)).default(Object.keys(SUITES)),
  )
  .option("--tuning", "score the picks on the part of the public sets that may be tuned on")
  .parse()
  .opts<{ only: Suite[]; tuning?: true }>();

const folder = testData();
if (!folder) throw new Error("The evaluation needs the public test data. Set BEATDEBATE_TEST_DATA to its folder.");
const world = await loadWorld(folder, (text) => isHeldOut(text) !== Boolean(options.tuning));

for (const suite of options.only) {
  console.log(`\n${suite}`);
  for (const { measure, value, target, n } of await SUITES[suite](world)) {
    const figure = Number.isInteger(value) ? String(value) : value.toFixed(3);
    console.log(`  ${measure.padEnd(68)} ${figure.padStart(7)}  ${target.padEnd(8)} n=${n}`);
  }
}
