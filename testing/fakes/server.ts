import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

/** `at` is the time of arrival, by `performance.now()`. */
export type FakeRequest = { method: string; url: URL; headers: IncomingHttpHeaders; body: string; at: number };

/** `json` is serialised and `body` is sent as it is. "hang" never answers. */
export type FakeResponse =
  { status?: number; headers?: Record<string, string>; json?: unknown; body?: string | Uint8Array } | "hang";

export type FakeHandler = (request: FakeRequest) => FakeResponse | Promise<FakeResponse>;
export type FakeOptions = { port?: number; delayMs?: number };
export type FakeServer = { baseUrl: string; requests: FakeRequest[]; close(): Promise<void> };

/** An HTTP server on loopback. A handler that throws fails the test run, as an unhandled rejection. */
export async function startFakeServer(handler: FakeHandler, options: FakeOptions = {}): Promise<FakeServer> {
  const requests: FakeRequest[] = [];

  async function serve(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const { method = "GET", url = "/", headers } = incoming;
    const at = performance.now();
    const body = await text(incoming).catch(() => null);
    // The client hung up while sending.
    if (body === null) return;
    const request = { method, url: new URL(url, baseUrl), headers, body, at };
    requests.push(request);
    const response = await handler(request);
    if (response === "hang") return;
    if (options.delayMs) await sleep(options.delayMs);
    const type = response.json === undefined ? {} : { "content-type": "application/json" };
    outgoing.writeHead(response.status ?? 200, { ...type, ...response.headers });
    outgoing.end(response.body ?? JSON.stringify(response.json));
  }

  const server = createServer((incoming, outgoing) => void serve(incoming, outgoing));
  await once(server.listen(options.port ?? 0, "127.0.0.1"), "listening");
  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  async function close(): Promise<void> {
    if (!server.listening) return;
    server.close().closeAllConnections();
    await once(server, "close");
  }

  return { baseUrl, requests, close };
}
