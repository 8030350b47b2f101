import { Command } from "commander";
import { readQuietSettings } from "@/lib/server/settings";
import { harmless } from "./harmless";

export function doctorCommand(): Command {
  return new Command("doctor").description("call the model and each music source, and say what to fix").action(report);
}

async function report(): Promise<void> {
  // Loaded here, so that the other commands start without the agents.
  const { examine } = await import("@/lib/server/doctor");
  const findings = await examine(readQuietSettings());
  const width = Math.max(...findings.map(({ part }) => part.length));
  for (const { part, state, detail } of findings)
    console.log(`${state.padEnd(6)}  ${part.padEnd(width)}  ${harmless(detail)}`);
  if (findings.some(({ state }) => state === "failed")) process.exitCode = 1;
}
