import type { Dependencies } from "@/lib/agents/dependencies";
import type { Correction } from "@/lib/contracts/admin";
import { MAX_MESSAGE_LENGTH } from "@/lib/contracts/api";
import type { ModelOptions } from "@/lib/llm/create-model";
import { emptyMemory } from "@/lib/memory/memory";
import { percentile } from "../../speed/rows";
import { scoreCorrections } from "./corrections";
import { evaluateUnderstanding } from "./index";
import { scoreModelPath } from "./model-path";
import type { Understand } from "./public-scores";
import { readLabelled } from "./public-sets";
import type { Row } from "./scores";

/** `limit` is the most requests that the model gets from each set. */
export type Readers = { deps: Dependencies; model: ModelOptions | null; limit: number };

/** Rows come as they are ready, since a paced model takes minutes and may fail. */
export async function* understandingSuite(
  { deps, model, limit }: Readers,
  testData: string | null,
): AsyncIterable<Row> {
  yield* await evaluateUnderstanding({ understand: locally(deps), testData });
  if (testData) yield await timeLongMessages(locally(deps), testData);
  if (!model || limit === 0) return;
  // The last row is the time taken, which here would be the pace.
  yield* await scoreModelPath(deps, model, async (understand) =>
    (await evaluateUnderstanding({ understand, testData, limit })).slice(0, -1),
  );
}

export async function* correctionsSuite(
  { deps, model, limit }: Readers,
  corrections: Correction[],
): AsyncIterable<Row> {
  yield* await scoreCorrections(corrections, locally(deps));
  if (!model || limit === 0) return;
  yield* await scoreModelPath(deps, model, (understand) => scoreCorrections(corrections.slice(-limit), understand));
}

/** Real requests, strung together up to the longest message that is accepted. */
async function timeLongMessages(understand: Understand, testData: string): Promise<Row> {
  const all = readLabelled(testData, "names")
    .map(({ text }) => text)
    .join(" ");
  const times: number[] = [];
  for (let from = 0; from + MAX_MESSAGE_LENGTH <= all.length; from += MAX_MESSAGE_LENGTH) {
    const start = performance.now();
    await understand(all.slice(from, from + MAX_MESSAGE_LENGTH), emptyMemory());
    times.push(performance.now() - start);
  }
  return {
    measure: "Time to understand 4,000 characters, p95 in ms",
    value: percentile(times, 95),
    target: "≤ 250",
    n: times.length,
  };
}

function locally({ reader }: Dependencies): Understand {
  return async (text, memory) => reader.read(text, memory);
}
