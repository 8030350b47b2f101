import type { Brief } from "@/lib/contracts/brief";
import type { Memory } from "@/lib/contracts/memory";
import type { Understanding } from "@/lib/contracts/understanding";
import { latestAnswer } from "@/lib/memory/memory";
import { pointedAt } from "./planner/pointing";

/** Saying why a track was picked, or who its kin are, would name the favourite that led to it. */
export function discussesPersonalPick({ intent, references }: Understanding, memory: Memory): boolean {
  if (intent !== "explain" && intent !== "identify") return false;
  const pointed = pointedAt(references, memory);
  return (pointed.length > 0 ? pointed : latestAnswer(memory)).some((track) => track.personal);
}

/** A short answer names the constraint that ran out, which may be a block or what the listener has heard. */
export function isPersonalShortfall(isShort: boolean, { constraints, dials }: Brief): boolean {
  return isShort && (constraints.blocks.length > 0 || dials.newToMe);
}
