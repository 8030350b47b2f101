import type { Brief } from "@/lib/contracts/brief";
import type { PlannedStep } from "@/lib/contracts/plan";
import type { Entity } from "@/lib/contracts/understanding";
import { clamp } from "@/lib/music/numbers";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { Inputs } from "./inputs";
import { clearlyNearest, type Pair } from "./pairs";
import { fill } from "./prompts";
import type { Tool } from "./tool";
import * as byName from "./tools/by-name";

const BY_NAME = new Set(Object.values(byName).map((tool) => tool.id));

/** What each part of the request that a prompt speaks to adds to its likeness, and the most parts that any does. */
const COVERAGE = { bonus: 0.25, most: 3 };
/** How far a prompt must lead to count as asked for in so many words. */
const ASKED_LEAD = 0.05;

export type Request = {
  /** Empty for a button, whose caption is never read back. */
  text: string;
  entities: Entity[];
  brief: Brief;
  inputs: Inputs;
  /** The prompt that the listener chose. */
  recipe?: string;
};

export type RankedStep = PlannedStep & { coverage: number };

/** The pairs that can run for a request, most relevant first. */
export function rank(
  pairs: Pair[],
  { brief, inputs, recipe }: Request,
  tools: ReadonlyMap<string, Tool>,
  vocabulary: Vocabulary,
): RankedStep[] {
  const runnable = pairs.flatMap((pair) => {
    const filled = canRun(tools.get(pair.prompt.tool), brief, inputs) && fill(pair.prompt, brief, vocabulary);
    return filled ? [{ ...pair, ...filled }] : [];
  });
  const asked = recipe ?? clearlyNearest(runnable, ASKED_LEAD)?.prompt.id;
  return runnable
    .filter(({ prompt }) => !prompt.onlyIfAsked || prompt.id === asked)
    .map(({ prompt: { id, agent, tool }, likeness, title, coverage }) => {
      const relevance = id === recipe ? 1 : relevanceOf(likeness, coverage);
      return { agent, tool, prompt: id, relevance, title, coverage };
    })
    .sort((a, b) => b.relevance - a.relevance);
}

function canRun(tool: Tool | undefined, brief: Brief, inputs: Inputs): boolean {
  if (!tool?.input.safeParse(inputs).success) return false;
  return brief.constraints.onlyArtists.length === 0 || BY_NAME.has(tool.id);
}

function relevanceOf(likeness: number, coverage: number): number {
  return clamp((likeness + COVERAGE.bonus * coverage) / (1 + COVERAGE.bonus * COVERAGE.most));
}
