import { z } from "zod";
import { scatter } from "@/lib/music/numbers";
import type { FakeHandler, FakeOptions, FakeResponse } from "../server";
import { type FakeService, startFakeService } from "./service";
import { type Act, playsOf, type Song, tagsOf, USERS, type World } from "./world";

/** What ListenBrainz asks of a client, which is less than it lets through. */
const LIMIT = {
  calls: 1,
  ms: 1000,
  refusal: { ...error(429, "Too many requests"), headers: { "x-ratelimit-reset-in": "10" } },
};
const RADIO_NEEDS = ["pop_begin", "pop_end"];
/** The labs compute a few algorithms, and refuse any other name. */
export const ALGORITHMS = [
  "session_based_days_9000_session_300_contribution_5_threshold_15_limit_50_skip_30",
  "session_based_days_7500_session_300_contribution_5_threshold_15_limit_50_skip_30",
];

/** What a playlist must have to be taken in. */
const jspfSchema = z.object({
  playlist: z.object({
    title: z.string().min(1),
    extension: z.object({ "https://musicbrainz.org/doc/jspf#playlist": z.object({ public: z.boolean() }) }),
    track: z.array(
      z.object({
        identifier: z.array(z.string().regex(/^https:\/\/musicbrainz\.org\/recording\/[\da-f-]{36}$/)).min(1),
      }),
    ),
  }),
});

type Read = (name: string) => string;

export function startFakeListenBrainz(world: World, options: FakeOptions): Promise<FakeService> {
  const handler: FakeHandler = ({ url: { pathname, searchParams }, body }) => {
    const read: Read = (name) => searchParams.get(name) ?? "";
    const [, user, of] = /^\/1\/stats\/user\/([^/]+)\/(\w+)$/.exec(pathname) ?? [];
    const act = world.acts.find(({ mbid }) => pathname === `/1/lb-radio/artist/${mbid}`);
    if (user) return statistics(world, user, of);
    if (pathname.startsWith("/1/lb-radio/") && !RADIO_NEEDS.every(read)) return error(400, "A parameter is missing");
    if (act) return { json: artistRadio(world, act, read) };
    switch (pathname) {
      case "/1/lb-radio/tags":
        return { json: tagRadio(world, read) };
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
      case "/1/playlist/create":
        return jspfSchema.safeParse(JSON.parse(body)).success ? { json: { status: "ok" } } : error(400, "Invalid JSPF");
      default:
        return /^\/1\/(?:popularity|metadata\/lookup|explore)/.test(pathname)
          ? error(401, "You need to provide an Auth token")
          : error(404, "Not found");
    }
  };
  return startFakeService(handler, LIMIT, options);
}

/** 0 is the most played. Where the band has too few, the nearest outside it make up the count. */
function tagRadio(world: World, read: Read): object[] {
  const songs = world.tagged(read("tag")).sort((a, b) => playsOf(b) - playsOf(a));
  const outside = (percent: number): number =>
    Math.max(0, Number(read("pop_begin")) - percent, percent - Number(read("pop_end")));
  const rows = songs
    .map(({ mbid }, place) => ({ mbid, percent: (100 * place) / Math.max(1, songs.length - 1) }))
    .sort((a, b) => outside(a.percent) - outside(b.percent))
    .slice(0, Number(read("count")));
  return shuffled(rows).map(({ mbid, percent }) => ({ recording_mbid: mbid, tag_count: 3, percent, source: "artist" }));
}

/** 100 is the most played, and a band's end is not in it, so no sample has an artist's top recording. */
function artistRadio(world: World, seed: Act, read: Read): object {
  const sampleOf = ({ mbid: similar_artist_mbid, name, songs }: Act): object[] => {
    const inBand = songs.filter(({ place }) => {
      const percent = 100 * (1 - place / (songs.length - 1));
      return percent >= Number(read("pop_begin")) && percent < Number(read("pop_end"));
    });
    return shuffled(inBand)
      .slice(0, Number(read("max_recordings_per_artist")))
      .map((song) => ({
        recording_mbid: song.mbid,
        similar_artist_mbid,
        similar_artist_name: name,
        total_listen_count: playsOf(song),
      }));
  };
  const kinAsked = Number(read("max_similar_artists"));
  const acts = [seed, ...(kinAsked > 0 ? world.kinOf(seed).slice(0, kinAsked) : [])];
  return Object.fromEntries(shuffled(acts).map((act) => [act.mbid, sampleOf(act)]));
}

function shuffled<T extends { mbid: string }>(items: T[]): T[] {
  return items.toSorted((a, b) => scatter(a.mbid) - scatter(b.mbid));
}

const idsSchema = z.array(z.object({ recording_mbid: z.string() }));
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
      case "/recording-mbid-lookup/json":
        return { json: idsSchema.parse(JSON.parse(body)).map(({ recording_mbid }) => named(world, recording_mbid)) };
      case "/similar-recordings/json": {
        if (!ALGORITHMS.includes(searchParams.get("algorithm") ?? ""))
          return { status: 400, body: "<h1>Bad Request</h1><p>algorithm: value is not a valid enumeration member</p>" };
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

/** An unknown id has a row too, of nulls. */
function named(world: World, id: string): object {
  const song = world.songs.find(({ mbid }) => mbid === id);
  const known = song && {
    ...row(song),
    length: 200_000,
    artists: [{ artist_credit_name: song.act.name, artist_mbid: song.act.mbid, join_phrase: "" }],
  };
  const unknown = { recording_mbid: null, recording_name: null, artist_credit_name: null, length: null, artists: [] };
  return { ...(known ?? unknown), original_recording_mbid: id };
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
