import type { BaseUrls } from "@/lib/sources/live";
import { startFakeDeezer, startFakeDeezerLinks } from "./deezer";
import { startFakeFiles } from "./files";
import { LASTFM_KEY, startFakeLastfm } from "./lastfm";
import { startFakeLabs, startFakeListenBrainz } from "./listenbrainz";
import { startFakeMusicBrainz } from "./musicbrainz";
import { startFakeOEmbed } from "./oembed";
import type { FakeService } from "./service";
import { World } from "./world";

export type FakeMusicOptions = {
  delayMs?: number;
  /** Makes up any artist, song or tag that is asked for, so that the catalogue's tracks get covers and previews too. */
  anyName?: boolean;
};

export type FakeMusic = {
  world: World;
  services: Record<keyof BaseUrls, FakeService>;
  baseUrls: BaseUrls;
  /** The settings that switch every source on and point it here. */
  env: Record<string, string>;
  /** Stopped, the fakes stand for a machine that is offline. */
  close(): Promise<void>;
};

/** Every music service, on loopback. */
export async function startFakeMusic({ delayMs, anyName }: FakeMusicOptions = {}): Promise<FakeMusic> {
  const world = new World(anyName);
  const options = { delayMs };
  const files = await startFakeFiles(options);
  const services = {
    deezer: await startFakeDeezer(world, files.baseUrl, options),
    deezerLink: await startFakeDeezerLinks(options),
    listenbrainz: await startFakeListenBrainz(world, options),
    listenbrainzLabs: await startFakeLabs(world, options),
    musicbrainz: await startFakeMusicBrainz(world, options),
    lastfm: await startFakeLastfm(world, options),
    spotify: await startFakeOEmbed("spotify", world, options),
    youtube: await startFakeOEmbed("youtube", world, options),
  };
  const addresses = Object.entries(services).map(([name, { baseUrl }]) => [name, baseUrl] as const);
  const settings = addresses.map(([name, url]) => [`${name.replace(/[A-Z]/, "_$&").toUpperCase()}_BASE_URL`, url]);
  return {
    world,
    services,
    baseUrls: Object.fromEntries(addresses) as BaseUrls,
    env: {
      ...Object.fromEntries(settings),
      MUSIC_SOURCES: "catalog,deezer,listenbrainz,lastfm",
      LASTFM_API_KEY: LASTFM_KEY,
    },
    async close() {
      await Promise.all([files, ...Object.values(services)].map((server) => server.close()));
    },
  };
}
