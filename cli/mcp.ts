import { Command } from "commander";
import { readQuietSettings } from "@/lib/server/settings";
import { tokenOption } from "./token-option";

export function mcpCommand(): Command {
  return new Command("mcp")
    .description("serve MCP on standard input and output")
    .addOption(tokenOption())
    .action(serve);
}

async function serve({ token }: { token?: string }): Promise<void> {
  // Loaded here, so that the other commands start without the agents.
  const { serveStdio } = await import("@/lib/server/mcp/stdio");
  await serveStdio(readQuietSettings(), token);
}
