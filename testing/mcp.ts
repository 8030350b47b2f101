import { Client as Host } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { onTestFinished } from "vitest";
import { type Recommendation, recommendationSchema } from "@/lib/contracts/mcp";
import { type NewToken, newTokenSchema } from "@/lib/contracts/me";
import { Client, ORIGIN } from "./api";

/** The SDK's own client, until the test ends. */
export async function connect(transport: Transport): Promise<Host> {
  const host = new Host({ name: "test", version: "1" });
  await host.connect(transport);
  onTestFinished(() => host.close());
  return host;
}

/** Its requests go to the route handler. */
export function connectOverHttp(token: string): Promise<Host> {
  const fetch = (_url: unknown, { method = "GET", body, headers }: RequestInit = {}): Promise<Response> =>
    new Client().send(method, "/api/mcp", body, Object.fromEntries(new Headers(headers)));
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  return connect(new StreamableHTTPClientTransport(new URL("/api/mcp", ORIGIN), { fetch, requestInit }));
}

export async function makeToken(listener: Client): Promise<NewToken> {
  return newTokenSchema.parse(await (await listener.send("POST", "/api/me/tokens", { name: "Desk" })).json());
}

export async function recommend(host: Host, input: Record<string, unknown>): Promise<Recommendation> {
  return recommendationSchema.parse((await host.callTool({ name: "recommend", arguments: input })).structuredContent);
}
