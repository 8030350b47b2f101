import { once } from "node:events";
import { serveStdio as serveHost } from "@modelcontextprotocol/server/stdio";
import { localListener } from "@/lib/store/listeners";
import { openApp } from "../app";
import { unauthorized } from "../http/bearer";
import type { Settings } from "../settings";
import { BAD_TOKEN, listenerOfToken } from "./access";
import { createMcpServer } from "./server";

/** Serves until the host closes standard input. Without a token it acts as the local listener. */
export async function serveStdio(settings: Settings, token: string | undefined): Promise<void> {
  const app = await openApp(settings);
  async function identify(): Promise<string> {
    const listenerId = await (token ? listenerOfToken(app, token) : localListener(app.database));
    if (!listenerId) throw unauthorized(BAD_TOKEN);
    return listenerId;
  }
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
