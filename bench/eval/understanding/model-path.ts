import { setTimeout as sleep } from "node:timers/promises";
import type { Dependencies } from "@/lib/agents/dependencies";
import { tryReading } from "@/lib/agents/trial";
import { createModel, type ModelOptions } from "@/lib/llm/create-model";
import type { Understand } from "./public-scores";
import type { Row } from "./scores";

/** A little over a minute, so that no minute holds a call too many. */
const PACED_MINUTE_MS = 63_000;
const FAILURES_IN_A_ROW = 3;

/**
 * Runs `score` on what a turn understands when it has this model, at the quota's pace.
 * It throws when the model does not answer, since the figures would then be the local reader's.
 */
export async function scoreModelPath(
  deps: Dependencies,
  options: ModelOptions,
  score: (understand: Understand) => Promise<Row[]>,
): Promise<Row[]> {
  const withModel = { ...deps, model: createModel(options) };
  const gapMs = options.callsPerMinute ? PACED_MINUTE_MS / options.callsPerMinute : 0;
  const fallbacks: boolean[] = [];
  let failures: string[] = [];
  let hasAnswered = false;
  let freeAt = 0;
  const silence = (): Error =>
    new Error(`${options.model} is not answering, so it gets no score. ${failures[0] ?? ""}`);

  const rows = await score(async (text, memory) => {
    await sleep(Math.max(0, freeAt - Date.now()));
    freeAt = Date.now() + gapMs;
    const { understanding, byModel, fallback } = await tryReading(
      withModel,
      text,
      memory,
      new AbortController().signal,
    );
    fallbacks.push(fallback !== null);
    if (byModel) {
      hasAnswered = true;
      failures = [];
    } else if (fallback) failures.push(fallback);
    if (failures.length === FAILURES_IN_A_ROW) throw silence();
    return understanding;
  });
  if (!hasAnswered) throw silence();

  const value = fallbacks.filter(Boolean).length / fallbacks.length;
  const stoodIn = { measure: "Requests on which rules stood in", value, target: "", n: fallbacks.length };
  // The targets are those of the local reader.
  return [...rows, stoodIn].map((row) => ({ ...row, measure: `Model: ${row.measure}`, target: "" }));
}
