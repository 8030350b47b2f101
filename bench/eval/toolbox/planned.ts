import type { Dependencies, TurnInput } from "@/lib/agents/dependencies";
import { interpret } from "@/lib/agents/planner/interpret";
import { type Prepared, prepare } from "@/lib/agents/planner/prepare";
import { TurnRun } from "@/lib/agents/turn-run";
import { historySchema } from "@/lib/contracts/memory";
import { makeTurn } from "@/lib/contracts/turn";
import { emptyMemory } from "@/lib/memory/memory";
import { emptyProfile } from "@/lib/memory/profile";

/** A first message taken as far as its plan, or null when it got a reply instead. */
export async function planned(text: string, deps: Dependencies): Promise<Prepared | null> {
  const input: TurnInput = {
    turn: makeTurn({ id: "turn", createdAt: new Date().toISOString(), text }),
    request: { text },
    memory: emptyMemory(),
    profile: emptyProfile(),
    loadHistory: async () => historySchema.parse({}),
    loadPlaylist: async () => [],
    seed: "eval",
    signal: new AbortController().signal,
    emit: () => undefined,
    report: console.error,
  };
  const run = new TurnRun(deps, input);
  const { move, ...reading } = await interpret(input, run);
  const prepared = move.kind === "search" ? await prepare(move, reading, input, run) : move;
  return prepared.kind === "search" ? prepared : null;
}
