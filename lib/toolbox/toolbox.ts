import type { PlannedStep } from "@/lib/contracts/plan";
import type { Entity } from "@/lib/contracts/understanding";
import type { Embedder } from "@/lib/llm/embedder";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { wantedTerms } from "@/lib/query/kinds";
import { createEvocation, type Evoke } from "./evocation";
import { gistOf, readBlanks } from "./gist";
import { mask } from "./mask";
import { Meaning } from "./meaning";
import { indexPairs } from "./pairs";
import { type Prompt, readPrompts } from "./prompts";
import { recognise } from "./recognition";
import { type Request, rank, shareOut } from "./selection";
import type { Tool } from "./tool";
import * as byKinship from "./tools/by-kinship";
import * as byName from "./tools/by-name";
import * as bySound from "./tools/by-sound";

const TOOLS: Tool[] = Object.values({ ...byName, ...byKinship, ...bySound });

export type Toolbox = {
  tools: ReadonlyMap<string, Tool>;
  prompts: ReadonlyMap<string, Prompt>;
  embeddings: Pick<Meaning, "name" | "problem" | "settled">;
  /** The tool and prompt pairs for a request, most relevant first. */
  select(request: Request): Promise<PlannedStep[]>;
  /** The prompt that a message is another wording of. Shared words alone are too weak a sign of one. */
  recognise(text: string, entities: Entity[]): Promise<Prompt | null>;
  evoke: Evoke;
};

type Options = { vocabulary: Vocabulary; dataFolder: string; embedder?: Embedder | null };

/** Works at once, by shared words, and goes over to the embedder when that is ready. */
export function createToolbox({ vocabulary, dataFolder, embedder = null }: Options): Toolbox {
  const tools = new Map(TOOLS.map((tool) => [tool.id, tool]));
  const prompts = readPrompts(dataFolder);
  const blanks = readBlanks(dataFolder);
  const meaning = new Meaning(embedder);
  const matchPairs = indexPairs(TOOLS, prompts, meaning);
  return {
    tools,
    prompts: new Map(prompts.map((prompt) => [prompt.id, prompt])),
    embeddings: meaning,
    async select(request) {
      const { pairs } = await matchPairs(
        mask(request.text, request.entities, wantedTerms(request.brief, "soundtrack")[0]),
      );
      return shareOut(rank(pairs, request, vocabulary), TOOLS);
    },
    async recognise(text, entities) {
      const masked = mask(text, entities);
      // Bare names are near to every prompt that has them, and ask for none in particular.
      if (gistOf(masked, blanks).length === 0) return null;
      const { by, pairs } = await matchPairs(masked);
      return by === "embeddings" ? recognise(pairs, entities) : null;
    },
    evoke: createEvocation(vocabulary, blanks, meaning),
  };
}
