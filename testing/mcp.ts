import { Client as Host, StreamableHTTPClientTransport, type Transport } from "@modelcontextprotocol/client";
import { onTestFinished } from "vitest";
import { type Recommendation, recommendationSchema } from "@/lib/contracts/mcp";
import { type NewToken, newTokenSchema } from "@/lib/contracts/me";
import { Client, ORIGIN } from "./api";

/** The current protocol, and the last one that opens with a handshake. */
export const PROTOCOLS = ["2026-07-28", "2025-11-25"] as const;
type Protocol = (typeof PROTOCOLS)[number];

/** The SDK's own client, until the test ends. It speaks one protocol, and falls back to no other. */
export async function connect(transport: Transport, protocol: Protocol = PROTOCOLS[0]): Promise<Host> {
  const mode = protocol === PROTOCOLS[0] ? { pin: protocol } : "legacy";
  const host = new Host({ name: "test", version: "1" }, { versionNegotiation: { mode } });
  await host.connect(transport);
  onTestFinished(() => host.close());
  return host;
}

/** Its requests go to the route handler. */
export function connectOverHttp(token: string, protocol?: Protocol): Promise<Host> {
  const fetch = (_url: unknown, { method = "GET", body, headers }: RequestInit = {}): Promise<Response> =>
    new Client().send(method, "/api/mcp", body, Object.fromEntries(new Headers(headers)));
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  return connect(new StreamableHTTPClientTransport(new URL("/api/mcp", ORIGIN), { fetch, requestInit }), protocol);
}

export async function makeToken(listener: Client): Promise<NewToken> {
  return newTokenSchema.parse(await (await listener.send("POST", "/api/me/tokens", { name: "Desk" })).json());
}

export async function recommend(host: Host, input: Record<string, unknown>): Promise<Recommendation> {
  return recommendationSchema.parse((await host.callTool({ name: "recommend", arguments: input })).structuredContent);
}
