import type { SourceName } from "@/lib/music/track";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { DeezerClient } from "./deezer/client";
import { deezerMedia, type MediaFinder } from "./deezer/media";
import { deezerSource } from "./deezer/source";
import { Gateway, type GatewayOptions } from "./http/gateway";
import { LastfmClient } from "./lastfm/client";
import { lastfmListening } from "./lastfm/listening";
import { lastfmSource } from "./lastfm/source";
import { deezerShare } from "./links/deezer-share";
import { oEmbed } from "./links/oembed";
import { createLinkResolver } from "./links/resolver";
import { ListenBrainzClient } from "./listenbrainz/client";
import { type RecordingFinder, recordingFinder } from "./listenbrainz/identify";
import { listenBrainzListening } from "./listenbrainz/listening";
import { MusicBrainzClient } from "./listenbrainz/musicbrainz";
import { Recordings } from "./listenbrainz/recordings";
import { listenBrainzSource } from "./listenbrainz/source";
import type { ListeningReader } from "./listening";
import type { LinkResolver, MusicSource, SearchContext } from "./source";

/** Undefined leaves a service at its own address. */
export type BaseUrls = Record<
  "deezer" | "deezerLink" | "listenbrainz" | "listenbrainzLabs" | "musicbrainz" | "lastfm" | "spotify" | "youtube",
  string | undefined
>;

export type LiveOptions = GatewayOptions & {
  sources: readonly SourceName[];
  baseUrls: BaseUrls;
  lastfmKey: string | null;
  listenBrainzAlgorithm?: string;
  vocabulary: Vocabulary;
};

/** One real, uncached call. It is false when the address answers but has nothing, and fails with a `SourceError`. */
export type Check = { label: string; run(context: SearchContext): Promise<boolean> };

/** Everything that goes over the network for music. What belongs to a source that is switched off is null. */
export type LiveSources = {
  sources: MusicSource[];
  resolveLink: LinkResolver;
  media: MediaFinder | null;
  findRecordings: RecordingFinder | null;
  listening: Record<"lastfm" | "listenbrainz", ListeningReader | null>;
  checks: Check[];
  /** What is wrong at present, for the status line. */
  problems(): string[];
  close(): Promise<void>;
};

export function createLiveSources(options: LiveOptions): LiveSources {
  const { sources, baseUrls, lastfmKey, listenBrainzAlgorithm: algorithm, vocabulary } = options;
  const gateway = new Gateway(options);
  const deezer = sources.includes("deezer") ? new DeezerClient(gateway, baseUrls.deezer) : null;
  const lastfm = sources.includes("lastfm") && lastfmKey ? new LastfmClient(gateway, lastfmKey, baseUrls.lastfm) : null;
  const brainz = sources.includes("listenbrainz")
    ? {
        listen: new ListenBrainzClient(gateway, {
          baseUrl: baseUrls.listenbrainz,
          labsUrl: baseUrls.listenbrainzLabs,
          algorithm,
        }),
        music: new MusicBrainzClient(gateway, baseUrls.musicbrainz),
      }
    : null;
  const live = [
    deezer && deezerSource(deezer, vocabulary),
    brainz && listenBrainzSource(brainz.listen, brainz.music, vocabulary, { isAlone: !deezer && !lastfm }),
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
      deezerShare: deezer && deezerShare(gateway, baseUrls.deezerLink),
      spotify: isOnline ? oEmbed(gateway, "spotify", baseUrls.spotify) : null,
      youtube: isOnline ? oEmbed(gateway, "youtube", baseUrls.youtube) : null,
    }),
    media: deezer && deezerMedia(deezer),
    findRecordings: brainz && recordingFinder(new Recordings(brainz.listen, vocabulary)),
    listening: {
      lastfm: lastfm && lastfmListening(lastfm),
      listenbrainz: brainz && listenBrainzListening(brainz.listen),
    },
    checks: checks.filter((check) => check !== null),
    problems: () => gateway.problems(),
    close: () => gateway.close(),
  };
}
