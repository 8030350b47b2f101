import { advocateSchema, type PlannedStep } from "@/lib/contracts/plan";
import type { Inputs } from "./inputs";
import type { RankedStep } from "./ranking";
import type { Tool } from "./tool";
import { followLeads } from "./tools/by-name";

const STEPS_PER_ADVOCATE = 2;
/** No other search can stand in for these inputs, so each gets a step whatever its relevance. */
const ANCHORING_INPUTS = ["songs", "albums", "artists", "soundtrack", "likeArtists", "leads"] as const;

/** Keeps the few ranked steps that are worth their search: some for each advocate, and one for each anchoring input. */
export function shareOut(ranked: RankedStep[], inputs: Inputs, tools: ReadonlyMap<string, Tool>): PlannedStep[] {
  const bestOfEachTool = ranked.filter(
    (step) => step === ranked.find(({ tool, agent }) => tool === step.tool && agent === step.agent),
  );
  const chosen = new Set(
    advocateSchema.options.flatMap((agent) => {
      const own = bestOfEachTool.filter((step) => step.agent === agent && step.tool !== followLeads.id);
      // A prompt that speaks to no part of the request serves only an advocate who has no other.
      const specific = own.filter((step) => step.coverage > 0);
      return specific.length > 0 ? specific.slice(0, STEPS_PER_ADVOCATE) : own.slice(0, 1);
    }),
  );
  for (const field of ANCHORING_INPUTS) {
    const step = inputs[field] && bestOfEachTool.find(({ tool }) => requires(tools.get(tool), field));
    if (step) chosen.add(step);
  }
  return ranked.filter((step) => chosen.has(step)).map(({ coverage: _coverage, ...step }) => step);
}

function requires(tool: Tool | undefined, field: keyof Inputs): boolean {
  return tool?.input.shape[field]?.safeParse(undefined).success === false;
}
