import type { Database } from "@/lib/store/database";

/** What a job has in its thread. Only plain data passes between threads. */
export type JobContext = {
  dataFolder: string;
  databaseUrl: string;
  /** The job's own connection, opened at the first call. */
  database(): Promise<Database>;
  /** From 0 to 1. */
  report(share: number): void;
};
