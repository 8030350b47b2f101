import type { SourceName } from "@/lib/music/track";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { DeezerClient } from "./deezer/client";
import { deezerMedia, type MediaFinder } from "./deezer/media";
import { deezerSource } from "./deezer/source";
import { Gateway, type GatewayOptions } from "./http/gateway";
import { LastfmClient } from "./lastfm/client";
import { lastfmListening } from "./lastfm/listening";
import { lastfmSource } from "./lastfm/source";
import { oEmbed } from "./links/oembed";
import { createLinkResolver } from "./links/resolver";
import { ListenBrainzClient } from "./listenbrainz/client";
import { listenBrainzListening } from "./listenbrainz/listening";
import { MusicBrainzClient } from "./listenbrainz/musicbrainz";
import { listenBrainzSource } from "./listenbrainz/source";
import type { ListeningReader } from "./listening";
import type { LinkResolver, MusicSource, SearchContext } from "./source";

/** Undefined leaves a service at its own address. */
export type BaseUrls = Record<
  "deezer" | "listenbrainz" | "listenbrainzLabs" | "musicbrainz" | "lastfm" | "spotify" | "youtube",
  string | undefined
>;

export type LiveOptions = GatewayOptions & {
  sources: readonly SourceName[];
  baseUrls: BaseUrls;
  lastfmKey: string | null;
  vocabulary: Vocabulary;
};

/** One real, uncached call. It is false when the address answers but has nothing, and fails with a `SourceError`. */
export type Check = { label: string; run(context: SearchContext): Promise<boolean> };

/** Everything that goes over the network for music. What belongs to a source that is switched off is null. */
export type LiveSources = {
  sources: MusicSource[];
  resolveLink: LinkResolver;
  media: MediaFinder | null;
  listening: Record<"lastfm" | "listenbrainz", ListeningReader | null>;
  checks: Check[];
  /** What is wrong at present, for the status line. */
  problems(): string[];
  close(): Promise<void>;
};

export function createLiveSources({ sources, baseUrls, lastfmKey, vocabulary, ...options }: LiveOptions): LiveSources {
  const gateway = new Gateway(options);
  const deezer = sources.includes("deezer") ? new DeezerClient(gateway, baseUrls.deezer) : null;
  const lastfm = sources.includes("lastfm") && lastfmKey ? new LastfmClient(gateway, lastfmKey, baseUrls.lastfm) : null;
  const brainz = sources.includes("listenbrainz")
    ? {
        listen: new ListenBrainzClient(gateway, baseUrls.listenbrainz, baseUrls.listenbrainzLabs),
        music: new MusicBrainzClient(gateway, baseUrls.musicbrainz),
      }
    : null;
  const live = [
    deezer && deezerSource(deezer, vocabulary),
    brainz && listenBrainzSource(brainz.listen, brainz.music, vocabulary),
    lastfm && lastfmSource(lastfm, vocabulary),
  ].filter((source) => source !== null);
  const checks: (Check | null)[] = [
    deezer && { label: "Deezer", run: (context) => deezer.check(context) },
    brainz && { label: "ListenBrainz", run: (context) => brainz.listen.check(context) },
    brainz && { label: "ListenBrainz Labs", run: (context) => brainz.listen.checkLabs(context) },
    brainz && { label: "MusicBrainz", run: (context) => brainz.music.check(context) },
    lastfm && { label: "Last.fm", run: (context) => lastfm.check(context) },
  ];

  // Whoever chose the catalogue alone has chosen to send nothing anywhere.
  const isOnline = live.length > 0;
  return {
    sources: live,
    resolveLink: createLinkResolver({
      deezer,
      spotify: isOnline ? oEmbed(gateway, "spotify", baseUrls.spotify) : null,
      youtube: isOnline ? oEmbed(gateway, "youtube", baseUrls.youtube) : null,
    }),
    media: deezer && deezerMedia(deezer),
    listening: {
      lastfm: lastfm && lastfmListening(lastfm),
      listenbrainz: brainz && listenBrainzListening(brainz.listen),
    },
    checks: checks.filter((check) => check !== null),
    problems: () => gateway.problems(),
    close: () => gateway.close(),
  };
}
