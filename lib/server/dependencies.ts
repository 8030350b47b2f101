import type { Dependencies } from "@/lib/agents/dependencies";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { LiveSources } from "@/lib/sources/live";
import type { Limiters } from "@/lib/store/limiters";
import { createToolbox } from "@/lib/toolbox/toolbox";
import { createEncoder } from "@/lib/understanding/encoder/encoder";
import { createReader } from "@/lib/understanding/reader";
import { embedderFor, logProgress } from "./embeddings";
import type { LatestCatalog } from "./latest-catalog";
import type { Log } from "./log";
import type { Settings } from "./settings";

/** Gives the agents' dependencies, with the latest catalogue. */
export type CurrentDependencies = () => Promise<Dependencies>;

type Parts = { vocabulary: Vocabulary; catalogs: LatestCatalog; live: LiveSources; createLimiter: Limiters };

export async function wireDependencies(
  settings: Settings,
  log: Log,
  { vocabulary, catalogs, live, createLimiter }: Parts,
): Promise<CurrentDependencies> {
  const { dataFolder } = settings;
  const toolbox = createToolbox({ vocabulary, dataFolder, embedder: await embedderFor(settings) });
  void logProgress(toolbox.embeddings, log);
  // The AI SDK is slow to load, so it is imported only where a setting calls for it.
  const model =
    settings.model && (await import("@/lib/llm/create-model")).createModel({ ...settings.model, createLimiter });

  const encoder = createEncoder(dataFolder);

  let deps: Dependencies | undefined;
  return async () => {
    const catalog = await catalogs.current();
    if (deps?.catalog === catalog) return deps;
    const reader = createReader({ vocabulary, gazetteer: catalog.gazetteer, encoder });
    const sources = [...(settings.sources.includes("catalog") ? [catalog.source] : []), ...live.sources];
    deps = { vocabulary, catalog, sources, resolveLink: live.resolveLink, reader, toolbox, model };
    return deps;
  };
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
