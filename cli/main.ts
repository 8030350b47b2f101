#!/usr/bin/env node
import path from "node:path";
import { Command } from "commander";
import { loadEnvFiles } from "@/lib/server/settings";
import manifest from "@/package.json" with { type: "json" };
import { askCommand } from "./ask";
import { catalogCommand } from "./catalog-import";
import { doctorCommand } from "./doctor";
import { harmless } from "./harmless";
import { mcpCommand } from "./mcp";
import { serveCommand } from "./serve";

const program = new Command("beatdebate")
  .description("Two advocates argue, and a judge picks three real tracks and says why.")
  .version(manifest.version)
  .addCommand(serveCommand())
  .addCommand(askCommand())
  .addCommand(doctorCommand())
  .addCommand(mcpCommand())
  .addCommand(catalogCommand());

try {
  // This file and its bundle both lie one folder below the package's.
  loadEnvFiles(path.join(import.meta.dirname, ".."));
  const words = process.argv.slice(2);
  await program.parseAsync(words.length > 0 ? words : ["serve"], { from: "user" });
} catch (error) {
  program.error(harmless(error instanceof Error ? error.message : String(error)));
}
