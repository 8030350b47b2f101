import { Command } from "commander";
import { turnRequestSchema } from "@/lib/contracts/api";
import { checked } from "@/lib/server/http/input";
import { readQuietSettings } from "@/lib/server/settings";
import { formatTurn } from "./format-turn";
import { tokenOption } from "./token-option";

type Options = { json?: true; count?: number; token?: string };

export function askCommand(): Command {
  return new Command("ask")
    .description("answer one request, with no server")
    .argument("<text...>", "what you want to hear")
    .option("--count <number>", "how many tracks", Number)
    .option("--json", "print the whole turn as JSON")
    .addOption(tokenOption())
    .action(answer);
}

async function answer(words: string[], { json, count, token }: Options): Promise<void> {
  const request = checked(turnRequestSchema, { text: words.join(" "), count });
  // Loaded here, so that the other commands start without the agents.
  const { ask } = await import("@/lib/server/ask");
  const turn = await ask(readQuietSettings(), request, token);
  console.log(json ? JSON.stringify(turn, null, 2) : formatTurn(turn));
  if (turn.status !== "done") process.exitCode = 1;
}
