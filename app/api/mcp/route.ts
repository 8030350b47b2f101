import { createMcpHandler } from "@modelcontextprotocol/server";
import { z } from "zod";
import { route } from "@/lib/server/http/route";
import { tokenBearer } from "@/lib/server/mcp/access";
import { createMcpServer } from "@/lib/server/mcp/server";

/** The SDK checks the rest. A batch would count as one call against the limit. */
const messageSchema = z.looseObject({}, "Send one JSON-RPC message, not a batch.");

/** Stateless: each request has a server of its own, so any instance can answer it. */
export const POST = route(
  {
    id: "callMcp",
    summary: "Model Context Protocol, over streamable HTTP",
    access: tokenBearer,
    limit: "mcp",
    body: messageSchema,
    sends: ["application/json", "text/event-stream"],
  },
  async (call) => {
    const { app, listenerId, request, body } = call;
    const caller = { app, identify: async () => listenerId, countTurn: () => app.limits.count(request, "turns") };
    const handler = createMcpHandler(() => createMcpServer(caller), {
      onerror: (err) => app.log.warn({ err }, "MCP message failed"),
      // Nothing is ever announced, and an open stream would outlast a revoked token.
      maxSubscriptions: 0,
    });
    return handler.fetch(request, { parsedBody: body });
  },
);
