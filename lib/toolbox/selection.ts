import type { Brief } from "@/lib/contracts/brief";
import { advocateSchema, type PlannedStep } from "@/lib/contracts/plan";
import type { Entity } from "@/lib/contracts/understanding";
import { clamp } from "@/lib/music/numbers";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { onlyFrom } from "@/lib/query/kinds";
import { clearlyNearest, type Pair } from "./pairs";
import { fill } from "./prompts";
import type { Tool } from "./tool";
import * as byName from "./tools/by-name";

const BY_NAME = new Set(Object.values(byName).map((tool) => tool.id));

/** What each part of the request that a prompt speaks to adds to its likeness, and the most parts that any does. */
const COVERAGE = { bonus: 0.25, most: 3 };
/** How far a prompt must lead to count as asked for in so many words. */
const ASKED_LEAD = 0.05;
const STEPS_PER_ADVOCATE = 2;

export type Request = {
  /** Empty for a button, whose caption is never read back. */
  text: string;
  entities: Entity[];
  brief: Brief;
  hasLeads: boolean;
  /** The prompt that the listener chose. */
  recipe?: string;
};

type RankedStep = PlannedStep & { coverage: number };

/** The pairs that can run for a request, most relevant first. */
export function rank(pairs: Pair[], { brief, hasLeads, recipe }: Request, vocabulary: Vocabulary): RankedStep[] {
  const canRun = (tool: string): boolean =>
    (hasLeads || tool !== byName.followLeads.id) && (onlyFrom(brief).length === 0 || BY_NAME.has(tool));
  const runnable = pairs.flatMap((pair) => {
    const filled = canRun(pair.prompt.tool) && fill(pair.prompt, brief, vocabulary);
    return filled ? [{ ...pair, ...filled }] : [];
  });
  const asked = recipe ?? clearlyNearest(runnable, ASKED_LEAD)?.prompt.id;
  return runnable
    .filter(({ prompt }) => !prompt.onlyIfAsked || prompt.id === asked)
    .map(({ prompt: { id, agent, tool }, likeness, title, coverage }) => {
      const relevance = clamp((likeness + COVERAGE.bonus * coverage) / (1 + COVERAGE.bonus * COVERAGE.most));
      return { agent, tool, prompt: id, relevance: id === recipe ? 1 : relevance, title, coverage };
    })
    .sort((a, b) => b.relevance - a.relevance);
}

/** Keeps the few ranked steps that are worth their search: some for each advocate, and one for each essential tool. */
export function shareOut(ranked: RankedStep[], tools: Tool[]): PlannedStep[] {
  const bestOfEachTool = ranked.filter(
    (step) => step === ranked.find(({ tool, agent }) => tool === step.tool && agent === step.agent),
  );
  const shared = advocateSchema.options.flatMap((agent) => {
    const own = bestOfEachTool.filter((step) => step.agent === agent && step.tool !== byName.followLeads.id);
    // A prompt that speaks to no part of the request serves only an advocate who has no other.
    const specific = own.filter((step) => step.coverage > 0);
    return specific.length > 0 ? specific.slice(0, STEPS_PER_ADVOCATE) : own.slice(0, 1);
  });
  const essential = tools.map(({ id, isEssential }) => isEssential && ranked.find(({ tool }) => tool === id));
  return ranked
    .filter((step) => [...shared, ...essential].includes(step))
    .map(({ coverage: _coverage, ...step }) => step);
}
