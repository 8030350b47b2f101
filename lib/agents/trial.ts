import type { Trial } from "@/lib/contracts/admin";
import type { Memory } from "@/lib/contracts/memory";
import type { Dependencies } from "./dependencies";
import { read } from "./planner/interpret";
import { meaningsOf } from "./planner/pointing";
import { TurnRun } from "./turn-run";

/** Reads a message as a turn would, and stops there. */
export async function tryReading(
  deps: Dependencies,
  text: string,
  memory: Memory,
  signal: AbortSignal,
): Promise<Trial> {
  // Reading alone streams nothing and searches no source, so there is nothing to emit or survive.
  const run = new TurnRun(deps, { signal, seed: "", emit: () => undefined, report: () => undefined });
  const { understanding, byRules, byModel } = await run.stage("understand", () => read(text, memory, run));
  const meanings = meaningsOf(understanding, memory);
  return { text, understanding, meanings, byRules, byModel, fallback: run.fallback, timeline: run.timeline };
}
