import { understand } from "@/lib/agents/trial";
import type { Understanding } from "@/lib/contracts/understanding";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { LiveSources } from "@/lib/sources/live";
import { type Database, providerOf } from "@/lib/store/database";
import { ownLimiters, sharedLimiters } from "@/lib/store/limiters";
import { openDatabase } from "@/lib/store/open-database";
import { isAdmitted } from "./admission";
import { type CatalogLoader, catalogLoader } from "./catalog-loader";
import { type CurrentDependencies, wireDependencies, withoutKey } from "./dependencies";
import { RequestLimits } from "./http/limits";
import { JobPool } from "./jobs/pool";
import { type Threads, workerThreads } from "./jobs/threads";
import { LatestCatalog } from "./latest-catalog";
import { wireLiveSources } from "./live-sources";
import { createLog, type Log } from "./log";
import type { Settings } from "./settings";
import { TurnRunner } from "./turns/runner";

export type App = {
  settings: Settings;
  log: Log;
  database: Database;
  vocabulary: Vocabulary;
  limits: RequestLimits;
  deps: CurrentDependencies;
  live: LiveSources;
  jobs: JobPool;
  catalogs: LatestCatalog;
  turns: TurnRunner;
  /** One who is not admitted is read by the local reader. */
  understand(text: string, signal: AbortSignal, admitted: boolean): Promise<Understanding>;
  /** Lets running turns and jobs finish, then closes the database. */
  close(): Promise<void>;
};

/** What is slow to make, and so may be shared between apps. */
type Parts = { loader?: CatalogLoader; threads?: Threads };

export async function openApp(
  settings: Settings,
  { loader = catalogLoader(settings.dataFolder), threads = workerThreads(settings.root) }: Parts = {},
): Promise<App> {
  const log = createLog(settings);
  const database = await openDatabase(settings);
  // SQLite serves one instance, which need not pay a write for each count.
  const createLimiter = providerOf(settings.databaseUrl) === "sqlite" ? ownLimiters : sharedLimiters(database);
  const { vocabulary } = loader;
  const live = wireLiveSources(settings, database, log, { vocabulary, createLimiter });
  const jobs = new JobPool(settings, threads);
  const catalogs = new LatestCatalog({ database, loader, jobs, log });
  const deps = await wireDependencies(settings, log, { vocabulary, catalogs, live, createLimiter });
  const keylessDeps = withoutKey(deps, settings, vocabulary);
  const depsFor = async (listenerId: string): ReturnType<CurrentDependencies> =>
    (await isAdmitted({ settings, database }, listenerId)) ? deps() : keylessDeps();
  const turns = new TurnRunner({ database, depsFor, log, seed: settings.seed });
  await turns.settleAbandoned();
  return {
    settings,
    log,
    database,
    vocabulary: loader.vocabulary,
    limits: new RequestLimits(settings, createLimiter),
    deps,
    live,
    jobs,
    catalogs,
    turns,
    understand: async (text, signal, admitted) => understand(await (admitted ? deps() : keylessDeps()), text, signal),
    close: async () => {
      await turns.idle();
      await catalogs.close();
      await jobs.close();
      await live.close();
      await database.$disconnect();
    },
  };
}
