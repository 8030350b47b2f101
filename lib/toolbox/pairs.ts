import type { Meaning, Similarities } from "./meaning";
import { type Prompt, phrasingsOf } from "./prompts";
import type { Tool } from "./tool";

/** How much of a pair's likeness is its tool's. The rest is its prompt's own. */
const TOOL_SHARE = 0.3;

export type Pair = { prompt: Prompt; likeness: number };

/** How near each prompt, with its tool, is to a masked request. */
export type MatchPairs = (masked: string) => Promise<{ by: Similarities["by"]; pairs: Pair[] }>;

export function indexPairs(tools: Tool[], prompts: Prompt[], meaning: Meaning): MatchPairs {
  const documents = [
    ...tools.map(({ id, description }) => ({ tool: id, prompt: null, text: description })),
    ...prompts.flatMap((prompt) => phrasingsOf(prompt).map((text) => ({ tool: prompt.tool, prompt, text }))),
  ];
  const compare = meaning.index(documents.map(({ text }) => text));

  return async (masked) => {
    const { by, scores } = await compare(masked);
    // A tool is as near as its description or the nearest phrasing of any of its prompts.
    const nearest = new Map<string | Prompt, number>();
    for (const [index, { tool, prompt }] of documents.entries()) {
      for (const owner of prompt ? [tool, prompt] : [tool])
        nearest.set(owner, Math.max(nearest.get(owner) ?? 0, scores[index] ?? 0));
    }
    const likenessOf = (prompt: Prompt): number =>
      TOOL_SHARE * (nearest.get(prompt.tool) ?? 0) + (1 - TOOL_SHARE) * (nearest.get(prompt) ?? 0);
    return { by, pairs: prompts.map((prompt) => ({ prompt, likeness: likenessOf(prompt) })) };
  };
}

/** The nearest prompt, if it leads every other tool's by `lead`. */
export function clearlyNearest(pairs: Pair[], lead: number): Pair | undefined {
  const [first, ...others] = pairs.toSorted((a, b) => b.likeness - a.likeness);
  const rival = others.find(({ prompt }) => prompt.tool !== first?.prompt.tool);
  return first && first.likeness - (rival?.likeness ?? 0) >= lead ? first : undefined;
}
