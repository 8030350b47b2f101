import { hostname } from "node:os";
import type { RunningTurn } from "@/lib/store/running-turns";

const SILENCE_MEANS_DEATH_MS = 15_000;

/** The start time tells this process from an earlier one with its id, as after a container's restart. */
export const THIS_PROCESS = [hostname(), process.pid, performance.timeOrigin].join(" ");

/** A process on this machine is known to be gone at once; one elsewhere, when its heartbeat has ceased. */
export function isAbandoned({ runner, aliveAt }: Pick<RunningTurn, "runner" | "aliveAt">): boolean {
  if (runner === null || Date.now() - aliveAt.getTime() > SILENCE_MEANS_DEATH_MS) return true;
  const [host, pid] = runner.split(" ");
  if (runner === THIS_PROCESS || host !== hostname()) return false;
  return Number(pid) === process.pid || !processExists(Number(pid));
}

function processExists(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}
