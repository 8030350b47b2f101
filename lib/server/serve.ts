import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type RequestListener, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import path from "node:path";
import { setFlagsFromString } from "node:v8";
import { notePeer } from "./http/address";
import { type ApiMethods, refuseUnroutable } from "./http/unroutable";
import type { Settings } from "./settings";

const LISTEN_FAILURES: Record<string, string> = {
  EADDRINUSE: "that port is in use. Stop the other program, or set PORT to a free one.",
  EACCES: "this user may not use that port. Set PORT to 1024 or above.",
  EADDRNOTAVAIL: "this machine does not have that address. Correct HOST.",
  ENOTFOUND: "that name is unknown. Correct HOST.",
};

/** Serves the production build from this process, and gives its address once it answers. */
export async function serve(settings: Settings, api: ApiMethods): Promise<string> {
  // Where memory is plentiful, V8 would let garbage grow to three times the size of the catalogue.
  setFlagsFromString("--heap-growing-percent=50");
  const server = await listen(settings);
  const { port } = server.address() as AddressInfo;
  // The port is claimed first, so that a clash shows at once. Early requests wait here.
  const handler = prepareNext({ ...settings, port });
  server.on("request", notePeer);
  server.on("request", async (request, response) => {
    if (!refuseUnroutable(api, request, response)) await (await handler)(request, response);
  });
  await handler;
  return `http://${isIPv6(settings.host) ? `[${settings.host}]` : settings.host}:${port}`;
}

async function listen({ host, port }: Settings): Promise<Server> {
  const server = createServer().listen(port, host);
  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    const reason = LISTEN_FAILURES[error.code ?? ""] ?? error.message;
    throw new Error(`Cannot listen on ${host}:${port}: ${reason}`, { cause: error });
  });
  return server;
}

async function prepareNext({ root, host, port }: Settings): Promise<RequestListener> {
  Object.assign(process.env, {
    NODE_ENV: "production",
    NEXT_TELEMETRY_DISABLED: "1",
    __NEXT_PRIVATE_STANDALONE_CONFIG: builtConfig(root),
  });
  const { default: next } = await import("next");
  const app = next({ dir: root, hostname: host, port });
  await app.prepare();
  return app.getRequestHandler();
}

/**
 * The build's own copy of next.config.ts, handed over as Next.js's standalone server does it. To read the file itself,
 * Next.js would load its compiler at every start, and it ignores a custom server's `conf` option.
 */
function builtConfig(root: string): string {
  const file = path.resolve(root, process.env.NEXT_DIST_DIR ?? ".next", "required-server-files.json");
  return JSON.stringify(JSON.parse(readFileSync(file, "utf8")).config);
}
