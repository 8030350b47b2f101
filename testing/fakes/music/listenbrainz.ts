import { z } from "zod";
import type { FakeHandler, FakeOptions, FakeResponse } from "../server";
import { type FakeService, startFakeService } from "./service";
import { type Act, playsOf, type Song, tagsOf, USERS, type World } from "./world";

const LIMIT = {
  calls: 30,
  ms: 10_000,
  refusal: { ...error(429, "Too many requests"), headers: { "x-ratelimit-reset-in": "10" } },
};
const RADIO_NEEDS = ["pop_begin", "pop_end"];

export function startFakeListenBrainz(world: World, options: FakeOptions): Promise<FakeService> {
  const handler: FakeHandler = ({ url: { pathname, searchParams }, body }) => {
    const read = (name: string): string => searchParams.get(name) ?? "";
    const [, user, of] = /^\/1\/stats\/user\/([^/]+)\/(\w+)$/.exec(pathname) ?? [];
    const act = world.acts.find(({ mbid }) => pathname === `/1/lb-radio/artist/${mbid}`);
    if (user) return statistics(world, user, of);
    if (pathname.startsWith("/1/lb-radio/") && !RADIO_NEEDS.every(read)) return error(400, "A parameter is missing");
    if (act) {
      const songs = Number(read("pop_end")) < 100 ? act.songs.slice(8) : act.songs.slice(0, 8);
      const rows = songs.map((song) => ({
        recording_mbid: song.mbid,
        similar_artist_name: act.name,
        total_listen_count: playsOf(song),
      }));
      return { json: { [act.mbid]: rows.toReversed() } };
    }
    switch (pathname) {
      case "/1/lb-radio/tags":
        return {
          json: world.tagged(read("tag")).map(({ mbid }) => ({ recording_mbid: mbid, tag_count: 3, source: "artist" })),
        };
      case "/1/metadata/recording/": {
        const songs = world.songs.filter(({ mbid }) => read("recording_mbids").includes(mbid));
        return { json: Object.fromEntries(songs.map((song) => [song.mbid, metadata(song)])) };
      }
      case "/1/popularity/artist": {
        const ids = z.object({ artist_mbids: z.array(z.string()) }).parse(JSON.parse(body)).artist_mbids;
        const users = (id: string): number | null =>
          Math.ceil((world.acts.find(({ mbid }) => mbid === id)?.fans ?? 0) / 60) || null;
        return { json: ids.map((id) => ({ artist_mbid: id, total_user_count: users(id) })) };
      }
      default:
        return /^\/1\/(?:popularity|metadata\/lookup|explore)/.test(pathname)
          ? error(401, "You need to provide an Auth token")
          : error(404, "Not found");
    }
  };
  return startFakeService(handler, LIMIT, options);
}

const namesSchema = z.array(z.object({ artist_credit_name: z.string(), recording_name: z.string() }));

export function startFakeLabs(world: World, options: FakeOptions): Promise<FakeService> {
  const handler: FakeHandler = ({ url: { pathname, searchParams }, body }) => {
    const kinOf = (act: Act | undefined): Act[] => (act ? world.kinOf(act) : []);
    switch (pathname) {
      case "/acr-lookup/json": {
        const names = namesSchema.parse(body ? JSON.parse(body) : [Object.fromEntries(searchParams)]);
        return {
          json: names.flatMap((one) => world.songNamed(one.artist_credit_name, one.recording_name) ?? []).map(row),
        };
      }
      case "/similar-artists/json": {
        const kin = kinOf(world.acts.find(({ mbid }) => mbid === searchParams.get("artist_mbids")));
        return { json: kin.map(({ mbid, name }, place) => ({ artist_mbid: mbid, name, score: 900 - 70 * place })) };
      }
      case "/similar-recordings/json": {
        const kin = kinOf(world.songs.find(({ mbid }) => mbid === searchParams.get("recording_mbids"))?.act);
        const rows = kin.flatMap(({ songs }, place) =>
          songs.slice(0, 1).map((song) => ({ ...row(song), score: 120 - 9 * place })),
        );
        // Unsorted, with repeats.
        return { json: [...rows.toReversed(), ...rows.slice(0, 2)] };
      }
      default:
        return error(404, "Not found");
    }
  };
  return startFakeService(handler, LIMIT, options);
}

function row({ mbid, title, act }: Song): object {
  return { recording_mbid: mbid, recording_name: title, artist_credit_name: act.name, release_name: act.album };
}

function metadata({ title, act }: Song): object {
  const tags = tagsOf(act).map(({ name, count }) => ({ tag: name, count }));
  return {
    recording: { name: title, length: 200_000, rels: act.voice ? [{ type: "vocal" }] : [] },
    artist: { name: act.name, artists: [{ name: act.name, artist_mbid: act.mbid, area: "United Kingdom" }] },
    release: { name: act.album, year: act.year },
    tag: { recording: tags, artist: tags, release_group: [] },
  };
}

function statistics(world: World, user: string, of: string | undefined): FakeResponse {
  if (user === USERS.fresh) return { status: 204 };
  if (user !== USERS.known) return error(404, "Cannot find user");
  const artists = world.acts.slice(0, 3).map(({ name, fans }) => ({ artist_name: name, listen_count: fans / 100 }));
  const recordings = world.songs
    .slice(0, 5)
    .map(({ act, title, place }) => ({ artist_name: act.name, track_name: title, listen_count: 50 - place }));
  return { json: { payload: of === "artists" ? { artists } : { recordings } } };
}

function error(code: number, message: string): { status: number; json: object } {
  return { status: code, json: { code, error: message } };
}
