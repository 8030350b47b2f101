import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";

type StalledModel = {
  variables: { LLM_BASE_URL: string; LLM_MODEL: string };
  /** Settles when the first call has arrived. */
  called: Promise<unknown>;
  /** Refuses every call, waiting or later, so that turns finish by rules. */
  release(): void;
};

/** A model server on loopback that keeps a turn running for as long as a test needs. */
export async function stalledModel(): Promise<StalledModel> {
  const gate = new AbortController();
  const released = once(gate.signal, "abort");
  const server = createServer((_request, response) => void released.then(() => response.writeHead(401).end()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return {
    variables: { LLM_BASE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, LLM_MODEL: "stalled" },
    called: once(server, "request"),
    release: () => gate.abort(),
  };
}
