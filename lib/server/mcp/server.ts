import { McpServer } from "@modelcontextprotocol/server";
import manifest from "@/package.json";
import type { Caller } from "./caller";
import { offerPrompts } from "./prompts";
import { offerRecommend } from "./recommend";
import { offerSearches } from "./searches";

const INSTRUCTIONS =
  "BeatDebate finds real tracks. Use `recommend` for a wish in words: it gives a few picks with reasons, and " +
  "takes follow-ups when sent its sessionId. The other tools are single searches. Nothing that the listener has " +
  "blocked is ever returned.";

/** Of one call's arguments, so that a list of names cannot grow without end. */
const MOST_ELEMENTS = 200;

/** A host that is told of changing lists holds a stream open to hear of them. */
const FIXED_LISTS = { tools: { listChanged: false }, prompts: { listChanged: false } };

export async function createMcpServer(caller: Caller): Promise<McpServer> {
  const deps = await caller.app.deps();
  const server = new McpServer(
    { name: manifest.name, title: "BeatDebate", version: manifest.version },
    { instructions: INSTRUCTIONS, maxToolInputElements: MOST_ELEMENTS, capabilities: FIXED_LISTS },
  );
  offerRecommend(server, caller);
  offerSearches(server, caller, deps.toolbox);
  offerPrompts(server, deps);
  return server;
}
