import type { Trial } from "@/lib/contracts/admin";
import type { Memory } from "@/lib/contracts/memory";
import type { Understanding } from "@/lib/contracts/understanding";
import { emptyMemory } from "@/lib/memory/memory";
import { meaningsOf } from "@/lib/understanding/references/meanings";
import type { Dependencies } from "./dependencies";
import { read } from "./planner/reading";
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

export async function understand(deps: Dependencies, text: string, signal: AbortSignal): Promise<Understanding> {
  return (await tryReading(deps, text, emptyMemory(), signal)).understanding;
}
