import type { Parts } from "@/lib/agents/parts";
import { readScenes } from "@/lib/formats/scene-files";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { buildCatalog } from "@/lib/sources/catalog/build";
import type { LiveSources } from "@/lib/sources/live";
import type { Database } from "@/lib/store/database";
import { catalogRevision, importedTrackPages } from "@/lib/store/imported-tracks";
import type { Limiters } from "@/lib/store/limiters";
import { createToolbox } from "@/lib/toolbox/toolbox";
import { createReader } from "@/lib/understanding/reader";
import { embedderFor, logProgress } from "./embeddings";
import type { Log } from "./log";
import type { Settings } from "./settings";

/** Gives the agents' parts, with the catalogue as of the latest import. */
export type CurrentParts = () => Promise<Parts>;

export async function wireParts(
  settings: Settings,
  database: Database,
  log: Log,
  { vocabulary, live, createLimiter }: { vocabulary: Vocabulary; live: LiveSources; createLimiter: Limiters },
): Promise<CurrentParts> {
  const { dataFolder } = settings;
  const toolbox = createToolbox({ vocabulary, dataFolder, embedder: await embedderFor(settings) });
  void logProgress(toolbox.embeddings, log);
  // The AI SDK is slow to load, so it is imported only where a setting calls for it.
  const model =
    settings.model && (await import("@/lib/llm/create-model")).createModel({ ...settings.model, createLimiter });

  async function build(): Promise<Parts> {
    const startedAt = performance.now();
    const scenes = readScenes(dataFolder);
    const catalog = await buildCatalog({ vocabulary, scenes, imported: importedTrackPages(database) });
    const reader = createReader({ vocabulary, gazetteer: catalog.gazetteer, dataFolder });
    log.info({ ...catalog.size, ms: Math.round(performance.now() - startedAt) }, "catalogue ready");
    const sources = [...(settings.sources.includes("catalog") ? [catalog.source] : []), ...live.sources];
    return { vocabulary, catalog, sources, resolveLink: live.resolveLink, reader, toolbox, model };
  }

  return oncePerRevision(() => catalogRevision(database), build);
}

/** Callers share one build. A failed one is forgotten, so the next caller tries again. */
function oncePerRevision(readRevision: () => Promise<number>, build: () => Promise<Parts>): CurrentParts {
  let latest: { revision: number; parts: Promise<Parts> } | null = null;
  return async () => {
    const revision = await readRevision();
    if (latest?.revision !== revision) {
      const parts = build().catch((error: unknown) => {
        latest = null;
        throw error;
      });
      latest = { revision, parts };
    }
    return latest.parts;
  };
}
