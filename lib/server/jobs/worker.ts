// The entry of each worker thread, bundled as dist/worker.js.
import { inspect } from "node:util";
import type { Database } from "@/lib/store/database";
import { type DatabaseOptions, openDatabase } from "@/lib/store/open-database";
import { type Refusal, refusalFor } from "../refusal";
import { rebuildCatalog } from "./catalog-job";
import { eraseEverything } from "./erasure-job";
import { importFile, importListening, removeImport } from "./history-jobs";
import type { JobContext } from "./job";

const JOBS = { importFile, importListening, removeImport, rebuildCatalog, eraseEverything };

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export type Task<Name extends JobName> = {
  name: Name;
  input: JobInput<Name>;
  settings: DatabaseOptions & { dataFolder: string };
  /** One number, in memory that both threads see. */
  progress: Float64Array;
};

/** An error loses its class between threads, so it is judged here. */
export type Outcome<Name extends JobName> =
  { output: JobOutput<Name> } | { code: Refusal["code"]; message: string; cause: string };

const TYPED_JOBS: { [Name in JobName]: (input: JobInput<Name>, context: JobContext) => Promise<JobOutput<Name>> } =
  JOBS;

export default async function runTask<Name extends JobName>(task: Task<Name>): Promise<Outcome<Name>> {
  const { name, input, settings, progress } = task;
  let database: Database | undefined;
  const context: JobContext = {
    dataFolder: settings.dataFolder,
    databaseUrl: settings.databaseUrl,
    database: async () => {
      database ??= await openDatabase(settings);
      return database;
    },
    report: (share) => progress.set([share]),
  };
  try {
    return { output: await TYPED_JOBS[name](input, context) };
  } catch (error) {
    const { code, message } = refusalFor(error);
    return { code, message, cause: inspect(error) };
  } finally {
    await database?.$disconnect();
  }
}
