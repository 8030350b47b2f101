import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";

export type ServerProcess = { address: string; kill(signal?: NodeJS.Signals): Promise<unknown> };

/** One more server from the same build, on a free port. */
export async function startServer(variables: Record<string, string>): Promise<ServerProcess> {
  const server = spawn(process.execPath, ["dist/cli.js", "serve"], {
    env: { ...process.env, ...variables, PORT: "0" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  function kill(signal?: NodeJS.Signals): Promise<unknown> {
    server.kill(signal);
    return exited;
  }
  return { address: await addressIn(server.stdout), kill };
}

async function addressIn(output: Readable): Promise<string> {
  for await (const line of createInterface(output)) {
    const address = /ready at (\S+)/.exec(line)?.[1];
    if (address) return address;
  }
  throw new Error("The server stopped before it was ready. Its error is printed above.");
}
