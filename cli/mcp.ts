import { Command, Option } from "commander";
import { readQuietSettings } from "@/lib/server/settings";

export function mcpCommand(): Command {
  const token = new Option("--token <token>", "act as the listener who made this token").env("BEATDEBATE_TOKEN");
  return new Command("mcp").description("serve MCP on standard input and output").addOption(token).action(serve);
}

async function serve({ token }: { token?: string }): Promise<void> {
  // Loaded here, so that the other commands start without the agents.
  const { serveStdio } = await import("@/lib/server/mcp/stdio");
  await serveStdio(readQuietSettings(), token);
}
