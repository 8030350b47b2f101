import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

export type ServerProcess = {
  address: string;
  /** The first group of `pattern` in a line that start-up prints after the address, once it has. */
  printed(pattern: RegExp): Promise<string>;
  kill(signal?: NodeJS.Signals): Promise<unknown>;
};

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
  const lines = createInterface(server.stdout)[Symbol.asyncIterator]();
  const printed = (pattern: RegExp): Promise<string> => nextMatch(lines, pattern);
  return { address: await printed(/ready at (\S+)/), printed, kill };
}

async function nextMatch(lines: AsyncIterator<string>, pattern: RegExp): Promise<string> {
  for (let line = await lines.next(); !line.done; line = await lines.next()) {
    const found = pattern.exec(line.value)?.[1];
    if (found) return found;
  }
  throw new Error("The server stopped before it was ready. Its error is printed above.");
}
