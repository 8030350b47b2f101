import { spawnSync } from "node:child_process";
import path from "node:path";

export const ROOT = path.join(import.meta.dirname, "..", "..");

const QUIET_TOOLS = { NEXT_TELEMETRY_DISABLED: "1", CHECKPOINT_DISABLE: "1" };

/**
 * Runs a program in the checkout and exits if it fails. Its output goes to stderr, which leaves stdout to the command
 * that the user asked for.
 * @param {string} command
 * @param {string[]} args
 * @param {Record<string, string>} env
 * @returns {void}
 */
export function run(command, args, env = {}) {
  const { status, error } = spawnSync(command, args, {
    cwd: ROOT,
    stdio: ["ignore", 2, 2],
    env: { ...process.env, ...QUIET_TOOLS, ...env },
    shell: process.platform === "win32" && command === "npm",
  });
  if (status === 0) return;
  console.error(`Failed: ${[command, ...args].join(" ")}${error ? ` (${error.message})` : ""}`);
  process.exit(status ?? 1);
}

/**
 * Runs an installed package's script.
 * @param {string} script Its path in node_modules.
 * @param {string[]} args
 * @param {Record<string, string>} env
 * @returns {void}
 */
export function runTool(script, args, env = {}) {
  run(process.execPath, [path.join(ROOT, "node_modules", script), ...args], env);
}
