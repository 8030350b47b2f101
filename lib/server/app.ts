import { understand } from "@/lib/agents/workflow";
import type { Understanding } from "@/lib/contracts/understanding";
import type { LiveSources } from "@/lib/sources/live";
import { type Database, openDatabase, providerOf } from "@/lib/store/database";
import { ownLimiters, sharedLimiters } from "@/lib/store/limiters";
import { type CatalogLoader, catalogLoader } from "./catalog-loader";
import { type CurrentDependencies, wireDependencies } from "./dependencies";
import { RequestLimits } from "./http/limits";
import { wireLiveSources } from "./live-sources";
import { createLog, type Log } from "./log";
import type { Settings } from "./settings";
import { TurnRunner } from "./turns/runner";

export type App = {
  settings: Settings;
  log: Log;
  database: Database;
  limits: RequestLimits;
  deps: CurrentDependencies;
  live: LiveSources;
  turns: TurnRunner;
  understand(text: string, signal: AbortSignal): Promise<Understanding>;
  /** Lets running turns finish, then closes the database. */
  close(): Promise<void>;
};

export async function openApp(
  settings: Settings,
  loader: CatalogLoader = catalogLoader(settings.dataFolder),
): Promise<App> {
  const log = createLog(settings);
  const database = await openDatabase(settings);
  // SQLite serves one instance, which need not pay a write for each count.
  const createLimiter = providerOf(settings.databaseUrl) === "sqlite" ? ownLimiters : sharedLimiters(database);
  const live = wireLiveSources(settings, database, log, { vocabulary: loader.vocabulary, createLimiter });
  const deps = await wireDependencies(settings, database, log, { loader, live, createLimiter });
  const turns = new TurnRunner({ database, deps, log, seed: settings.seed });
  await turns.settleAbandoned();
  return {
    settings,
    log,
    database,
    limits: new RequestLimits(settings, createLimiter),
    deps,
    live,
    turns,
    understand: async (text, signal) => understand(await deps(), text, signal),
    close: async () => {
      await turns.idle();
      await live.close();
      await database.$disconnect();
    },
  };
}
