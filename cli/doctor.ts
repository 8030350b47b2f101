import { Command } from "commander";
import { readSettings } from "@/lib/server/settings";

export function doctorCommand(): Command {
  return new Command("doctor")
    .description("call the model and each music source once, and say what to fix")
    .action(report);
}

async function report(): Promise<void> {
  // Loaded here, so that the other commands start without the agents.
  const { examine } = await import("@/lib/server/doctor");
  const findings = await examine(readSettings({ LOG_LEVEL: "warn", ...process.env }));
  const width = Math.max(...findings.map(({ part }) => part.length));
  for (const { part, state, detail } of findings) console.log(`${state.padEnd(6)}  ${part.padEnd(width)}  ${detail}`);
  if (findings.some(({ state }) => state === "failed")) process.exitCode = 1;
}
