import type { Dependencies } from "@/lib/agents/dependencies";
import type { Correction } from "@/lib/contracts/admin";
import type { ModelOptions } from "@/lib/llm/create-model";
import { scoreCorrections } from "./corrections";
import { evaluateUnderstanding } from "./index";
import { scoreModelPath } from "./model-path";
import type { Understand } from "./public-scores";
import type { Row } from "./scores";

/** `limit` is the most requests that the model gets from each set. */
export type Readers = { deps: Dependencies; model: ModelOptions | null; limit: number };

/** Rows come as they are ready, since a paced model takes minutes and may fail. */
export async function* understandingSuite(
  { deps, model, limit }: Readers,
  testData: string | null,
): AsyncIterable<Row> {
  yield* await evaluateUnderstanding({ understand: byRules(deps), testData });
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
  yield* await scoreCorrections(corrections, byRules(deps));
  if (!model || limit === 0) return;
  yield* await scoreModelPath(deps, model, (understand) => scoreCorrections(corrections.slice(-limit), understand));
}

function byRules({ reader }: Dependencies): Understand {
  return async (text, memory) => reader.read(text, memory);
}
