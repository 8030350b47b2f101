import { onTestFinished } from "vitest";
import type { SourceName } from "@/lib/music/track";
import { createLiveSources, type LiveOptions, type LiveSources } from "@/lib/sources/live";
import { type Capabilities, type SearchContext, type SoundQuery, standaloneContext } from "@/lib/sources/source";
import { vocabulary } from "./data";
import { LASTFM_KEY } from "./fakes/music/lastfm";
import { type FakeMusic, type FakeMusicOptions, startFakeMusic } from "./fakes/music/services";

export type LiveSetting = FakeMusic & { live: LiveSources; errors: unknown[] };

/** The real clients on fakes of their own, until the test ends. */
export async function startLive(
  options: FakeMusicOptions & Partial<Omit<LiveOptions, "baseUrls">> = {},
): Promise<LiveSetting> {
  const fakes = await startFakeMusic(options);
  const errors: unknown[] = [];
  const live = createLiveSources({
    sources: ["deezer", "listenbrainz", "lastfm"],
    lastfmKey: LASTFM_KEY,
    vocabulary,
    report: (error) => errors.push(error),
    ...options,
    baseUrls: fakes.baseUrls,
  });
  onTestFinished(async () => {
    await live.close();
    await fakes.close();
  });
  return { ...fakes, live, errors };
}

/** As `startLive`, with one source. Calling a capability that it lacks fails the test. */
export async function startSource(
  name: SourceName,
  options: Parameters<typeof startLive>[0] = {},
): Promise<LiveSetting & { source: Capabilities }> {
  const setting = await startLive({ ...options, sources: [name] });
  return { ...setting, source: setting.live.sources[0] as Capabilities };
}

/** A turn with all the time it needs. */
export function freshTurn(signal?: AbortSignal): SearchContext {
  return standaloneContext(30_000, signal);
}

export function soundQuery(stress: Partial<SoundQuery>): SoundQuery {
  const none = new Map<string, number>();
  return {
    ...{ genres: none, moods: none, themes: none, words: [], years: [], instrumental: false, limitsArtist: false },
    ...{ popularity: 0.6, costs: [], chance: { seed: "", most: 0 }, limit: 50, accepts: () => true },
    ...stress,
  };
}
