import path from "node:path";
import type { Piscina } from "piscina";
import { Refusal } from "../refusal";
import type { Settings } from "../settings";
import type { JobInput, JobName, JobOutput, Outcome, Task } from "./worker";

export type RunningJob<Output> = {
  done: Promise<Output>;
  /** From 0 to 1. */
  progress(): number;
};

/** More than a small machine has cores, so that a short job need not queue behind long ones. */
const MOST_THREADS = 4;
/** Long enough for the next file of a batch. After that the thread's memory is given back. */
const IDLE_MS = 5000;

/** Runs long work in other threads, so that no request waits for it. */
export class JobPool {
  private threads: Promise<Piscina> | undefined;

  constructor(private readonly settings: Settings) {}

  start<Name extends JobName>(name: Name, input: JobInput<Name>): RunningJob<JobOutput<Name>> {
    const { databaseUrl, prismaFolder, dataFolder } = this.settings;
    const progress = new Float64Array(new SharedArrayBuffer(Float64Array.BYTES_PER_ELEMENT));
    const done = this.run({ name, input, progress, settings: { databaseUrl, prismaFolder, dataFolder } });
    return { done, progress: () => progress[0] ?? 0 };
  }

  /** Lets running jobs finish. */
  async close(): Promise<void> {
    await (await this.threads)?.close();
  }

  private async run<Name extends JobName>(task: Task<Name>): Promise<JobOutput<Name>> {
    this.threads ??= openThreads(this.settings);
    const outcome: Outcome<Name> = await (await this.threads).run(task);
    if ("output" in outcome) return outcome.output;
    throw Object.assign(new Refusal(outcome.code, outcome.message), { cause: new Error(outcome.cause) });
  }
}

/** Most runs never start a job, so the library is loaded for the first. */
async function openThreads({ root }: Settings): Promise<Piscina> {
  const { Piscina } = await import("piscina");
  const filename = path.join(/* turbopackIgnore: true */ root, "dist", "worker.js");
  return new Piscina({ filename, minThreads: 0, maxThreads: MOST_THREADS, idleTimeout: IDLE_MS, atomics: "disabled" });
}
