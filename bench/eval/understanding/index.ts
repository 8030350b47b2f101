import { percentile } from "../../speed/rows";
import { readPlainCases, readReferenceCases, scorePlainRequests, scoreReferences } from "./own-cases";
import { scoreCompleteness, scoreDescriptors, scoreNames, type Understand } from "./public-scores";
import { isHeldOut, readDialogs, readLabelled } from "./public-sets";
import type { Row } from "./scores";

type Options = {
  understand: Understand;
  /** The public data's folder. Without it only the project's own cases are scored. */
  testData: string | null;
  /** At most this many requests from each set, to stay within a model's quota. */
  limit?: number;
};

/** Scores a way of understanding on the held-out part of the public sets and on the project's own cases. */
export async function evaluateUnderstanding({ understand, testData, limit = Infinity }: Options): Promise<Row[]> {
  const times: number[] = [];
  const timed: Understand = async (text, memory) => {
    const start = performance.now();
    const understanding = await understand(text, memory);
    times.push(performance.now() - start);
    return understanding;
  };
  const sample = <T>(items: readonly T[]): T[] => {
    const stride = Math.max(1, items.length / limit);
    return items.filter((_, index) => index % stride < 1).slice(0, limit);
  };

  const rows: Row[] = [];
  if (testData) {
    const names = sample(readLabelled(testData, "names").filter(({ text }) => isHeldOut(text)));
    const descriptors = sample(readLabelled(testData, "descriptors").filter(({ text }) => isHeldOut(text)));
    const turns = sample(readDialogs(testData).flatMap(({ id, turns }) => (isHeldOut(id) ? turns : [])));
    rows.push(...(await scoreNames(names, "as typed", timed)), ...(await scoreNames(names, "lower-cased", timed)));
    rows.push(...(await scoreDescriptors(descriptors, timed)), ...(await scoreCompleteness(turns, timed)));
  }
  rows.push(...(await scoreReferences(sample(readReferenceCases()), timed)));
  rows.push(...(await scorePlainRequests(sample(readPlainCases()), timed)));
  const p95 = percentile(times, 95);
  return [...rows, { measure: "Time to understand, p95 in ms", value: p95, target: "≤ 25", n: times.length }];
}
