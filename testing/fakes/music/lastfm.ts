import { sameName } from "@/lib/music/names";
import type { FakeOptions, FakeResponse } from "../server";
import { type FakeService, startFakeService } from "./service";
import { type Act, playsOf, type Song, tagsOf, USERS, type World } from "./world";

export const LASTFM_KEY = "0123456789abcdef0123456789abcdef";
const DECODES_TWICE = ["artist.getInfo", "artist.getSimilar", "artist.getTopTracks", "track.getSimilar"];

type Params = Record<"artist" | "track" | "album" | "tag" | "user", string>;

export function startFakeLastfm(world: World, options: FakeOptions): Promise<FakeService> {
  const withAct = (reply: (act: Act) => object) => (params: Params) => world.actsNamed(params.artist).map(reply)[0];
  const withSong = (reply: (song: Song) => object) => (params: Params) => {
    const song = world.songNamed(params.artist, params.track);
    return song && reply(song);
  };
  const methods: Record<string, (params: Params) => object | undefined> = {
    "artist.getInfo": withAct((act) => ({
      artist: { name: act.name, stats: { listeners: String(act.fans) }, tags: { tag: topFive(act) } },
    })),
    "artist.getSimilar": withAct((act) => ({
      similarartists: {
        artist: list(world.kinOf(act).map(({ name }, place) => ({ name, match: String(1 / (1 + place)) }))),
      },
    })),
    "artist.getTopTracks": withAct((act) => ({ toptracks: { track: list(act.songs.map(counted)) } })),
    "track.getInfo": (params) =>
      withSong((song) => ({ track: { ...counted(song), duration: "200000", toptags: { tag: topFive(song.act) } } }))(
        params,
      ) ??
      // Somebody once scrobbled it, so it has a page.
      withAct((act) => ({
        track: { name: params.track, duration: "0", listeners: "2", artist: { name: act.name }, toptags: { tag: [] } },
      }))(params),
    "track.getSimilar": withSong(({ act }) => ({
      similartracks: {
        track: world
          .kinOf(act)
          .flatMap(({ songs }, place) =>
            songs.slice(0, 2).map((song) => ({ ...row(song), duration: 200, match: 1 / (1 + place) })),
          ),
      },
    })),
    "track.getTopTags": withSong(({ act }) => ({ toptags: { tag: tagsOf(act) } })),
    "track.search": ({ track }) => ({
      results: {
        trackmatches: { track: world.search(track).map((song) => ({ ...counted(song), artist: song.act.name })) },
      },
    }),
    "tag.getTopTracks": ({ tag }) => ({
      tracks: { track: world.tagged(tag).map((song) => ({ ...row(song), duration: "200" })) },
    }),
    "album.getInfo": ({ artist, album }) =>
      world
        .actsNamed(artist)
        .filter((act) => sameName(act.album, album))
        .map((act) => ({
          album: { name: act.album, artist: act.name, tags: "", tracks: { track: list(act.songs.map(row)) } },
        }))[0],
    "album.search": ({ album }) => {
      const hits = world.acts
        .filter((act) => sameName(act.album, album))
        .map((act) => ({ name: act.album, artist: act.name }));
      return { results: { albummatches: hits.length > 0 ? { album: list(hits) } : "\n" } };
    },
    "user.getTopArtists": ({ user }) =>
      user === USERS.known
        ? {
            topartists: {
              artist: world.acts.slice(0, 3).map(({ name, fans }) => ({ name, playcount: String(fans / 100) })),
            },
          }
        : undefined,
    "user.getTopTracks": ({ user }) =>
      user === USERS.known
        ? {
            toptracks: {
              track: world.songs.slice(0, 5).map((song) => ({ ...row(song), playcount: String(50 - song.place) })),
            },
          }
        : undefined,
  };

  return startFakeService(
    ({ url: { pathname, searchParams } }) => {
      const method = searchParams.get("method") ?? "";
      const read = (name: string): string => {
        const value = searchParams.get(name) ?? "";
        return DECODES_TWICE.includes(method) ? value.replaceAll("+", " ").replaceAll("%2B", "+") : value;
      };
      if (pathname !== "/2.0/") return { status: 404, body: "<html>Not found</html>" };
      if (read("api_key") !== LASTFM_KEY) return lastfmError(403, 10, `Invalid API key ${read("api_key")}`);
      if (read("user") === USERS.hidden) return lastfmError(403, 17, "Login: User required to be logged in");
      const params = {
        artist: read("artist"),
        track: read("track"),
        album: read("album"),
        tag: read("tag"),
        user: read("user"),
      };
      const json = methods[method]?.(params);
      return json ? { json } : lastfmError(method === "artist.getInfo" ? 404 : 200, 6, "Not found");
    },
    { calls: 3, ms: 1000, refusal: lastfmError(429, 29, "Rate limit exceeded") },
    options,
  );
}

/** The code with which Last.fm turns away a key without Pro is not published, so this one is made up. */
export const LASTFM_NEEDS_PRO = lastfmError(403, 31, "A subscription is required");

export function lastfmError(status: number, error: number, message: string): FakeResponse {
  return { status, json: { error, message } };
}

function row({ title, act }: Song): object {
  const url = `https://www.last.fm/music/${encodeURIComponent(act.name)}/_/${encodeURIComponent(title)}`;
  return { name: title, mbid: "", url, artist: { name: act.name } };
}

function counted(song: Song): object {
  return { ...row(song), listeners: String(playsOf(song)) };
}

function topFive(act: Act): object[] {
  return tagsOf(act)
    .slice(0, 5)
    .map(({ name }) => ({ name }));
}

/** A list of one arrives as a lone object. */
function list(rows: object[]): unknown {
  return rows.length === 1 ? rows[0] : rows;
}
