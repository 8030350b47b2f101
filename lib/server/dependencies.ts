import type { Dependencies } from "@/lib/agents/dependencies";
import type { LiveSources } from "@/lib/sources/live";
import type { Database } from "@/lib/store/database";
import { catalogRevision } from "@/lib/store/imported-tracks";
import type { Limiters } from "@/lib/store/limiters";
import { createToolbox } from "@/lib/toolbox/toolbox";
import { createReader } from "@/lib/understanding/reader";
import type { CatalogLoader } from "./catalog-loader";
import { embedderFor, logProgress } from "./embeddings";
import type { Log } from "./log";
import type { Settings } from "./settings";

/** Gives the agents' dependencies, with the catalogue as of the latest import. */
export type CurrentDependencies = () => Promise<Dependencies>;

export async function wireDependencies(
  settings: Settings,
  database: Database,
  log: Log,
  { loader, live, createLimiter }: { loader: CatalogLoader; live: LiveSources; createLimiter: Limiters },
): Promise<CurrentDependencies> {
  const { dataFolder } = settings;
  const { vocabulary } = loader;
  const toolbox = createToolbox({ vocabulary, dataFolder, embedder: await embedderFor(settings) });
  void logProgress(toolbox.embeddings, log);
  // The AI SDK is slow to load, so it is imported only where a setting calls for it.
  const model =
    settings.model && (await import("@/lib/llm/create-model")).createModel({ ...settings.model, createLimiter });

  async function build(): Promise<Dependencies> {
    const startedAt = performance.now();
    const catalog = await loader.load(database);
    const reader = createReader({ vocabulary, gazetteer: catalog.gazetteer, dataFolder });
    log.info({ ...catalog.size, ms: Math.round(performance.now() - startedAt) }, "catalogue ready");
    const sources = [...(settings.sources.includes("catalog") ? [catalog.source] : []), ...live.sources];
    return { vocabulary, catalog, sources, resolveLink: live.resolveLink, reader, toolbox, model };
  }

  return oncePerRevision(() => catalogRevision(database), build);
}

/** The same dependencies, less all that would spend the host's key. */
export function withoutKey(
  deps: CurrentDependencies,
  { embeddings, dataFolder }: Settings,
  vocabulary: Dependencies["vocabulary"],
): CurrentDependencies {
  const byWords = embeddings === "gemini" && { toolbox: createToolbox({ vocabulary, dataFolder }) };
  return async () => ({ ...(await deps()), ...byWords, model: null });
}

/** Callers share one build. A failed one is forgotten, so the next caller tries again. */
function oncePerRevision(readRevision: () => Promise<number>, build: () => Promise<Dependencies>): CurrentDependencies {
  let latest: { revision: number; deps: Promise<Dependencies> } | null = null;
  return async () => {
    const revision = await readRevision();
    if (latest?.revision !== revision) {
      const deps = build().catch((error: unknown) => {
        latest = null;
        throw error;
      });
      latest = { revision, deps };
    }
    return latest.deps;
  };
}
