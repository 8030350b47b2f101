import { once } from "node:events";
import { serveStdio as serveHost } from "@modelcontextprotocol/server/stdio";
import { openApp } from "../app";
import type { Settings } from "../settings";
import { listenerOfCommand } from "./access";
import { createMcpServer } from "./server";

/** Serves until the host closes standard input. */
export async function serveStdio(settings: Settings, token: string | undefined): Promise<void> {
  const app = await openApp(settings);
  const identify = (): Promise<string> => listenerOfCommand(app, token);
  try {
    await identify();
    serveHost(() => createMcpServer({ app, identify }), {
      onerror: (err) => app.log.warn({ err }, "MCP message failed"),
    });
    await once(process.stdin, "end");
  } finally {
    await app.close();
  }
}
