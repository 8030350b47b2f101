import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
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
    sends: ["text/event-stream"],
  },
  async (call) => {
    const { app, listenerId, request, body } = call;
    const server = await createMcpServer({
      app,
      identify: async () => listenerId,
      countTurn: () => app.limits.count(request, "turns"),
    });
    const transport = new WebStandardStreamableHTTPServerTransport();
    await server.connect(transport);
    return transport.handleRequest(request, { parsedBody: body });
  },
);
