import type { Brief } from "@/lib/contracts/brief";
import { advocateSchema, type PlannedStep } from "@/lib/contracts/plan";
import type { Entity } from "@/lib/contracts/understanding";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { Inputs } from "./inputs";
import { lexicalRanker } from "./lexical";
import { fill, type Prompt, readPrompts } from "./prompts";
import type { Tool } from "./tool";
import * as byKinship from "./tools/by-kinship";
import * as byName from "./tools/by-name";
import * as bySound from "./tools/by-sound";

const TOOLS: Tool[] = Object.values({ ...byName, ...byKinship, ...bySound });

const BY_NAME = new Set(Object.values(byName).map((tool) => tool.id));

const STEPS_PER_ADVOCATE = 2;
/** What each part of the request that a prompt speaks to adds to its likeness. */
const COVERAGE_BONUS = 0.25;
/** No other search can stand in for these inputs, so each gets a step whatever its relevance. */
const ANCHORING_INPUTS = ["songs", "albums", "artists", "soundtrack", "likeArtists", "leads"] as const;

export type Request = { text: string; entities: Entity[]; brief: Brief; inputs: Inputs };

type RankedStep = PlannedStep & { coverage: number };

export type Toolbox = {
  tools: ReadonlyMap<string, Tool>;
  prompts: ReadonlyMap<string, Prompt>;
  /** The tool and prompt pairs for a request, most relevant first. */
  select(request: Request): Promise<PlannedStep[]>;
};

export function createToolbox({ vocabulary, dataFolder }: { vocabulary: Vocabulary; dataFolder: string }): Toolbox {
  const tools = new Map(TOOLS.map((tool) => [tool.id, tool]));
  const prompts = readPrompts(dataFolder);
  const phrasings = prompts.flatMap((prompt) =>
    [prompt.template, ...prompt.examples].map((text) => ({ prompt, text })),
  );
  const compare = lexicalRanker(phrasings.map(({ text }) => text));

  return {
    tools,
    prompts: new Map(prompts.map((prompt) => [prompt.id, prompt])),
    async select({ text, entities, brief, inputs }) {
      const likeness = compare(mask(text, entities));
      const ranked = prompts.flatMap((prompt): RankedStep[] => {
        const filled = fill(prompt, brief, vocabulary);
        if (!filled || !tools.get(prompt.tool)?.input.safeParse(inputs).success) return [];
        if (brief.constraints.onlyArtists.length > 0 && !BY_NAME.has(prompt.tool)) return [];
        const best = Math.max(...likeness.filter((_score, index) => phrasings[index]?.prompt === prompt));
        const relevance = Math.min(1, (best + COVERAGE_BONUS * filled.coverage) / (1 + 2 * COVERAGE_BONUS));
        return [{ agent: prompt.agent, tool: prompt.tool, prompt: prompt.id, relevance, ...filled }];
      });
      return shareOut(
        ranked.sort((a, b) => b.relevance - a.relevance),
        inputs,
        tools,
      );
    },
  };
}

/** Puts each entity's type in its place, so that a band called Sleep cannot sway the match. */
function mask(text: string, entities: Entity[]): string {
  const lastFirst = entities.toSorted((a, b) => b.span[0] - a.span[0]);
  return lastFirst.reduce(
    (masked, { span, type }) => `${masked.slice(0, span[0])}{${type}}${masked.slice(span[1])}`,
    text,
  );
}

function shareOut(ranked: RankedStep[], inputs: Inputs, tools: Toolbox["tools"]): PlannedStep[] {
  const bestOfEachTool = ranked.filter(
    (step) => step === ranked.find(({ tool, agent }) => tool === step.tool && agent === step.agent),
  );
  const chosen = new Set(
    advocateSchema.options.flatMap((agent) => {
      const own = bestOfEachTool.filter((step) => step.agent === agent && step.tool !== byName.followLeads.id);
      // A prompt that speaks to no part of the request serves only an advocate who has no other.
      const specific = own.filter((step) => step.coverage > 0);
      return specific.length > 0 ? specific.slice(0, STEPS_PER_ADVOCATE) : own.slice(0, 1);
    }),
  );
  for (const field of ANCHORING_INPUTS) {
    const step =
      inputs[field] &&
      bestOfEachTool.find(({ tool }) => tools.get(tool)?.input.shape[field]?.safeParse(undefined).success === false);
    if (step) chosen.add(step);
  }
  return ranked.filter((step) => chosen.has(step)).map(({ coverage: _coverage, ...step }) => step);
}
