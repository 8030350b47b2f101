import path from "node:path";
import type { Piscina } from "piscina";
import type { JobName, Outcome, Task } from "./worker";

/** A task holds all that it needs, so threads belong to no one app. */
export type Threads = {
  run<Name extends JobName>(task: Task<Name>): Promise<Outcome<Name>>;
  /** Lets running tasks finish. */
  close(): Promise<void>;
};

/** More than a small machine has cores, so that a short job need not queue behind long ones. */
const MOST_THREADS = 4;
/** Long enough for the next file of a batch. After that the thread's memory is given back. */
const IDLE_MS = 5000;

/** Most runs never start a job, so the library is loaded for the first. */
export function workerThreads(root: string): Threads {
  let pool: Promise<Piscina> | undefined;
  return {
    async run(task) {
      pool ??= openPool(root);
      return (await pool).run(task);
    },
    close: async () => (await pool)?.close(),
  };
}

async function openPool(root: string): Promise<Piscina> {
  const { Piscina } = await import("piscina");
  const filename = path.join(/* turbopackIgnore: true */ root, "dist", "worker.js");
  return new Piscina({ filename, minThreads: 0, maxThreads: MOST_THREADS, idleTimeout: IDLE_MS, atomics: "disabled" });
}
