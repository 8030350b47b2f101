import type { Brief } from "@/lib/contracts/brief";
import type { Plan } from "@/lib/contracts/plan";
import { seedsOf } from "@/lib/memory/brief";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { SearchContext } from "@/lib/sources/source";
import type { Find, Kin } from "@/lib/toolbox/tool";
import type { TurnRun } from "../turn-run";
import { type Candidate, createAssessor } from "./assess";
import { createGate, type Gate } from "./gate";
import { type Requirement, requirementsOf } from "./requirements";
import { type Target, targetOf } from "./target";

/** What the advocates and the judge all work from, so that they argue over the same facts. */
export type Case = {
  /** The listener's words. */
  request: string;
  brief: Brief;
  plan: Plan;
  vocabulary: Vocabulary;
  target: Target;
  requirements: Requirement[];
  gate: Gate;
  assess(find: Find): Candidate;
  /** Varies the wording, the same way for the same value. */
  seed: string;
};

export async function openCase(run: TurnRun, request: string, brief: Brief, plan: Plan): Promise<Case> {
  const { vocabulary } = run.deps;
  const { seed } = run.input;
  const target = targetOf(brief, plan, vocabulary);
  const requirements = requirementsOf(brief, target, vocabulary);
  const circle = new Map<string, Kin[]>();
  if (seedsOf(brief).length > 0)
    await run.searchWithin(plan.limits.searchMs, (search) => drawCircle(circle, run, brief, search));
  const assess = createAssessor({ brief, target, requirements, vocabulary, circle, seed });
  return { request, brief, plan, vocabulary, target, requirements, gate: createGate(brief, vocabulary), assess, seed };
}

/** Lets a track found by its sound get credit for being a seed's kin too. */
async function drawCircle(
  circle: Map<string, Kin[]>,
  run: TurnRun,
  brief: Brief,
  search: SearchContext,
): Promise<void> {
  for (const { artist } of seedsOf(brief)) {
    for (const { item, ...link } of (await run.deps.catalog.source.similarArtists?.(artist, search)) ?? []) {
      circle.set(item.id, [...(circle.get(item.id) ?? []), { seed: artist.name, ...link }]);
    }
  }
}
