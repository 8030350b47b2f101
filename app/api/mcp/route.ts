import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { z } from "zod";
import { route } from "@/lib/server/http/route";
import { tokenBearer } from "@/lib/server/mcp/access";
import { createMcpServer } from "@/lib/server/mcp/server";

/** Stateless: each request has a server of its own, so any instance can answer it. The SDK checks the body. */
export const POST = route(
  { access: tokenBearer, limit: "mcp", body: z.unknown() },
  async ({ app, listenerId, request, body }) => {
    const server = await createMcpServer({ app, identify: async () => listenerId });
    const transport = new WebStandardStreamableHTTPServerTransport();
    await server.connect(transport);
    return transport.handleRequest(request, { parsedBody: body });
  },
);
