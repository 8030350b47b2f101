import { Refusal } from "../refusal";
import type { Settings } from "../settings";
import type { Threads } from "./threads";
import type { JobInput, JobName, JobOutput, Task } from "./worker";

export type RunningJob<Output> = {
  done: Promise<Output>;
  /** From 0 to 1. */
  progress(): number;
};

/** Runs long work in other threads, so that no request waits for it. */
export class JobPool {
  constructor(
    private readonly settings: Settings,
    private readonly threads: Threads,
  ) {}

  start<Name extends JobName>(name: Name, input: JobInput<Name>): RunningJob<JobOutput<Name>> {
    const { databaseUrl, prismaFolder, dataFolder } = this.settings;
    const progress = new Float64Array(new SharedArrayBuffer(Float64Array.BYTES_PER_ELEMENT));
    const done = this.run({ name, input, progress, settings: { databaseUrl, prismaFolder, dataFolder } });
    return { done, progress: () => progress[0] ?? 0 };
  }

  /** Lets running jobs finish. */
  close(): Promise<void> {
    return this.threads.close();
  }

  private async run<Name extends JobName>(task: Task<Name>): Promise<JobOutput<Name>> {
    const outcome = await this.threads.run(task);
    if ("output" in outcome) return outcome.output;
    throw Object.assign(new Refusal(outcome.code, outcome.message), { cause: new Error(outcome.cause) });
  }
}
