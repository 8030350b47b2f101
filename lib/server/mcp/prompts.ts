import { completable, type GetPromptResult, type McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import type { Dependencies } from "@/lib/agents/dependencies";
import type { VariableType } from "@/lib/contracts/recipes";
import { type Prompt, render } from "@/lib/toolbox/prompts";
import { suggest } from "@/lib/toolbox/recipes";

/** Every prompt that the app offers as a recipe, with its variables as arguments. */
export function offerPrompts(server: McpServer, deps: Dependencies): void {
  for (const prompt of deps.toolbox.prompts.values()) {
    if (prompt.internal) continue;
    const offer = { title: prompt.template, description: prompt.guidance };
    const variables = Object.entries(prompt.variables).map(([name, { type }]) => [name, argument(type, deps)] as const);
    // Given a schema, even an empty one, the SDK refuses a request that has no arguments.
    if (variables.length === 0) server.registerPrompt(prompt.id, offer, () => message(prompt, {}));
    else {
      const argsSchema = z.object(Object.fromEntries(variables));
      server.registerPrompt(prompt.id, { ...offer, argsSchema }, (values) => message(prompt, values));
    }
  }
}

function argument(type: VariableType, deps: Dependencies): z.ZodString {
  const schema = z.string().trim().min(1).max(300).describe(`The ${type}`);
  return completable(schema, (typed) => suggest(type, typed, deps));
}

function message(prompt: Prompt, values: Record<string, string>): GetPromptResult {
  const recipe = JSON.stringify({ recipe: { prompt: prompt.id, values } });
  const text = [
    `${render(prompt, values)}. ${prompt.guidance}`,
    `Call BeatDebate's recommend tool with ${recipe}, or its ${prompt.tool} tool to choose among the finds yourself.`,
    "Offer only tracks that a tool returned.",
  ].join("\n");
  return { messages: [{ role: "user", content: { type: "text", text } }] };
}
