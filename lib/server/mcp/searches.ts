import { randomUUID } from "node:crypto";
import type { McpServer } from "@modelcontextprotocol/server";
import { runTool } from "@/lib/agents/workflow";
import { searchResultSchema, trackCountSchema } from "@/lib/contracts/mcp";
import { PLAYLIST_COUNT } from "@/lib/contracts/query";
import { readProfile } from "@/lib/store/profiles";
import { inputSchemaOf } from "@/lib/toolbox/inputs";
import type { Toolbox } from "@/lib/toolbox/toolbox";
import { answer, type Caller } from "./caller";
import { describeSearch } from "./wording";

const countSchema = trackCountSchema.default(PLAYLIST_COUNT);

/** Every tool of the toolbox, under its own id and with its own input. */
export function offerSearches(server: McpServer, caller: Caller, { tools }: Toolbox): void {
  const { app } = caller;
  for (const tool of tools.values()) {
    const offer = {
      description: tool.description,
      inputSchema: inputSchemaOf(tool).extend({ count: countSchema }),
      outputSchema: searchResultSchema,
      annotations: { readOnlyHint: true },
    };
    server.registerTool(tool.id, offer, ({ count, ...input }, { mcpReq: { signal } }) =>
      answer(caller, async (listenerId) => {
        const found = await runTool(await app.deps(), {
          tool,
          input,
          count: countSchema.parse(count),
          profile: await readProfile(app.database, listenerId),
          seed: app.settings.seed ?? randomUUID(),
          signal,
          report: (error) => app.log.error({ err: error, tool: tool.id }, "search survived an error"),
        });
        const result = searchResultSchema.parse(found);
        return { content: [{ type: "text", text: describeSearch(result) }], structuredContent: result };
      }),
    );
  }
}
