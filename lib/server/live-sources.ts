import type { Vocabulary } from "@/lib/music/vocabulary";
import { createLiveSources, type LiveSources } from "@/lib/sources/live";
import type { Database } from "@/lib/store/database";
import type { Limiters } from "@/lib/store/limiters";
import { responseCache } from "@/lib/store/response-cache";
import type { Log } from "./log";
import type { Settings } from "./settings";

export function wireLiveSources(
  settings: Settings,
  database: Database,
  log: Log,
  given: { vocabulary: Vocabulary; createLimiter: Limiters },
): LiveSources {
  const { sources, baseUrls, lastfmKey, listenBrainzAlgorithm, sourcesContact: contact } = settings;
  const report = (err: unknown): void => log.error({ err }, "the music services' cache or limiter failed");
  return createLiveSources({
    ...given,
    sources,
    baseUrls,
    lastfmKey,
    listenBrainzAlgorithm,
    contact,
    cache: responseCache(database),
    report,
  });
}
