import type { ChildProcess } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";

/** Linux counts CPU time in hundredths of a second. */
const TICK_MS = 10;

/** A running `beatdebate serve`. What it uses is read from /proc, so on Linux only. */
export class Server {
  private constructor(
    readonly address: string,
    private readonly folder: string,
    /** By `performance.now()`. */
    readonly launchedAt: number,
  ) {}

  static async ready({ stdout, pid }: ChildProcess): Promise<Server> {
    const launchedAt = performance.now();
    for await (const line of stdout ? createInterface(stdout) : []) {
      const address = /ready at (\S+)/.exec(line)?.[1];
      if (!address) continue;
      // This waits for the catalogue, so that no turn is timed while that is built.
      await (await fetch(`${address}/api/health`)).text();
      return new Server(address, `/proc/${pid}`, launchedAt);
    }
    throw new Error("The server stopped before it was ready. Its error is printed above.");
  }

  /** Resident memory, now or at its highest. */
  megabytes(when: "now" | "peak"): number {
    const field = when === "now" ? /VmRSS:\s+(\d+)/ : /VmHWM:\s+(\d+)/;
    return Math.round((Number(field.exec(readFileSync(`${this.folder}/status`, "utf8"))?.[1]) * 1024) / 1e6);
  }

  openFiles(): number {
    return readdirSync(`${this.folder}/fd`).length;
  }

  /** Unlike the clock, this says much the same on a busy machine. */
  cpuMs(): number {
    const afterName = readFileSync(`${this.folder}/stat`, "utf8").replace(/^.*\) /, "");
    const [user, system] = afterName.split(" ").slice(11, 13);
    return (Number(user) + Number(system)) * TICK_MS;
  }
}
