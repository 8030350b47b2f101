import type { Parts } from "@/lib/agents/parts";
import type { Correction } from "@/lib/contracts/admin";
import type { ModelOptions } from "@/lib/llm/create-model";
import { scoreCorrections } from "./corrections";
import { evaluateUnderstanding } from "./index";
import { scoreModelPath } from "./model-path";
import type { Understand } from "./public-scores";
import type { Row } from "./scores";

/** `limit` is the most requests that the model gets from each set. */
export type Readers = { parts: Parts; model: ModelOptions | null; limit: number };

/** Rows come as they are ready, since a paced model takes minutes and may fail. */
export async function* understandingSuite(
  { parts, model, limit }: Readers,
  testData: string | null,
): AsyncIterable<Row> {
  yield* await evaluateUnderstanding({ understand: byRules(parts), testData });
  if (!model || limit === 0) return;
  // The last row is the time taken, which here would be the pace.
  yield* await scoreModelPath(parts, model, async (understand) =>
    (await evaluateUnderstanding({ understand, testData, limit })).slice(0, -1),
  );
}

export async function* correctionsSuite(
  { parts, model, limit }: Readers,
  corrections: Correction[],
): AsyncIterable<Row> {
  yield* await scoreCorrections(corrections, byRules(parts));
  if (!model || limit === 0) return;
  yield* await scoreModelPath(parts, model, (understand) => scoreCorrections(corrections.slice(-limit), understand));
}

function byRules({ reader }: Parts): Understand {
  return async (text, memory) => reader.read(text, memory);
}
