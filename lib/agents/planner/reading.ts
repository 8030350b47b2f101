import type { Memory } from "@/lib/contracts/memory";
import type { Trace } from "@/lib/contracts/trace";
import type { Understanding } from "@/lib/contracts/understanding";
import type { TurnRun } from "../turn-run";
import { askPlanner, type Strategy } from "./model-plan";

export type Reading = Pick<Trace, "byRules" | "byModel"> & { understanding: Understanding; strategy: Strategy | null };

/** These need no second opinion, so they spend no quota. */
const PLAIN_INTENTS: Understanding["intent"][] = ["greeting", "thanks", "undo", "start-over"];

export async function read(text: string, memory: Memory, run: TurnRun): Promise<Reading> {
  const { reader } = run.deps;
  const byRules = await reader.read(text, memory);
  const isPlain = PLAIN_INTENTS.includes(byRules.intent) && text.split(/\s+/).length <= 3;
  const answer = isPlain ? null : await askPlanner(text, memory, run);
  if (!answer) return { ...unread(byRules), byRules };

  const { understanding, asRead } = reader.reconcile(text, memory, answer.reading, byRules);
  if (understanding.by === "rules") run.fallback ??= "The model was unsure what was meant.";
  return { understanding, strategy: understanding.by === "model" ? answer.strategy : null, byRules, byModel: asRead };
}

export function unread(understanding: Understanding): Reading {
  return { understanding, strategy: null, byRules: null, byModel: null };
}
