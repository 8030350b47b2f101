import { nameKey } from "@/lib/music/names";
import type { FakeOptions } from "../server";
import { type FakeService, startFakeService } from "./service";
import { type Act, playsOf, type Song, type World } from "./world";

/** Deezer's errors all come with status 200. */
export const DEEZER_ERRORS = {
  quota: { json: { error: { type: "Exception", message: "Quota limit exceeded", code: 4 } } },
  noData: { json: { error: { type: "DataException", message: "no data", code: 800 } } },
  unknownPath: { json: { error: { type: "InvalidQueryException", message: "Unknown path", code: 600 } } },
};
/** Every edition here is this late. */
const REISSUED = "2021-05-14";
const PREVIEW_SECONDS = 900;
/** Added to a song's id for its stand-ins, and to an act's for its tribute. */
const OFFSET = { live: 1e8, karaoke: 2e8, tribute: 3e8 };

export function startFakeDeezer(world: World, filesUrl: string, options: FakeOptions): Promise<FakeService> {
  const playlists: string[] = [];
  const artist = ({ id, name, fans }: Act): object => ({ id, name, nb_fan: fans, type: "artist" });
  const album = (act: Act): object => ({
    id: act.id,
    title: act.album,
    cover_big: `${filesUrl}/cover/${act.id}.svg`,
    artist: { id: act.id, name: act.name },
  });
  const preview = (id: number): string =>
    `${filesUrl}/preview/${id}.wav?hdnea=exp=${Math.floor(Date.now() / 1000) + PREVIEW_SECONDS}~hmac=0`;
  const track = (song: Song): object => ({
    id: song.id,
    title: song.place === 0 ? `${song.title} (2021 Remaster)` : song.title,
    duration: 200 + song.place,
    rank: playsOf(song),
    explicit_lyrics: song.act.explicit ?? false,
    explicit_content_lyrics: song.act.explicit ? 1 : 0,
    // Each act's third song has none.
    preview: song.place === 2 ? "" : preview(song.id),
    artist: { id: song.act.id, name: song.act.name },
    album: album(song.act),
  });
  /** Karaoke and a live take outrank the original, and the karaoke even bears the artist's name. */
  const standIns = (song: Song): object[] =>
    (["karaoke", "live"] as const).map((kind) => ({
      ...track(song),
      id: song.id + OFFSET[kind],
      title: kind === "live" ? `${song.title} (Live)` : song.title,
      rank: playsOf(song) + 5,
      preview: preview(song.id + OFFSET[kind]),
      ...(kind === "karaoke" && { album: { title: `Karaoke Hits of ${song.act.name}` } }),
    }));
  const actWith = (id: number): Act | undefined => world.acts.find((act) => act.id === id);

  const lists: Record<string, (words: string, id: number) => object[] | undefined> = {
    "/search": (words) => world.search(words).flatMap((song) => [...standIns(song), track(song)]),
    "/search/artist": (name) =>
      world
        .actsNamed(name)
        .toReversed()
        .flatMap((act) => [
          artist({ ...act, id: act.id + OFFSET.tribute, name: `${act.name} Tribute Band` }),
          artist(act),
        ]),
    "/search/album": (words) =>
      world.acts
        .filter((act) =>
          words.split(" ").every((word) => nameKey(`the ${act.name} the ${act.album}`).includes(nameKey(word))),
        )
        .map(album),
    "/search/playlist": (words) => {
      const parts = words.split(" ");
      const tag = parts
        .map((_, cut) => parts.slice(0, parts.length - cut).join(" "))
        .find((one) => world.tagged(one).length > 0);
      if (tag && !playlists.includes(tag)) playlists.push(tag);
      const named = tag ? [{ id: playlists.indexOf(tag) + 1, title: `${tag} essentials`, nb_tracks: 40 }] : [];
      return [{ id: 0, title: "My favourites", nb_tracks: 90 }, ...named];
    },
    "/playlist/#/tracks": (_, id) => world.tagged(playlists[id - 1] ?? "hip hop").map(track),
    "/artist/#/related": (_, id) =>
      [actWith(id) ?? []]
        .flat()
        .flatMap((act) => world.kinOf(act))
        .map(artist),
    "/artist/#/top": (_, id) => actWith(id)?.songs.map(track),
    "/chart/#/tracks": () => world.acts.flatMap((act) => act.songs.slice(0, 1)).map(track),
  };
  const items: Record<string, (id: number) => object | undefined> = {
    "/track/#": (id) =>
      world.songs
        .filter((song) => song.id === id)
        .map((song) => ({ ...track(song), release_date: REISSUED, bpm: tempoOf(song) }))[0],
    "/artist/#": (id) => world.acts.filter((act) => act.id === id).map(artist)[0],
    "/album/#": (id) => {
      const act = actWith(id);
      const genres = { data: [{ name: "Soul & Funk" }].filter(() => act?.tags.includes("soul")) };
      return act && { ...album(act), release_date: REISSUED, genres, tracks: { data: act.songs.map(track) } };
    },
  };

  return startFakeService(
    ({ url }) => {
      const route = url.pathname.replace(/\d+/, "#");
      const id = Number(/\d+/.exec(url.pathname)?.[0]);
      if (!lists[route] && !items[route]) return DEEZER_ERRORS.unknownPath;
      const limit = Number(url.searchParams.get("limit") ?? (route.endsWith("/top") ? 5 : 25));
      const data = lists[route]?.(url.searchParams.get("q") ?? "", id);
      const json = data ? { data: data.slice(0, limit), total: data.length } : items[route]?.(id);
      return json ? { json } : DEEZER_ERRORS.noData;
    },
    { calls: 50, ms: 5000, refusal: DEEZER_ERRORS.quota },
    options,
  );
}

/** The Share button's host. Here a link's code is a kind and an id, such as "track1000". */
export function startFakeDeezerLinks(options: FakeOptions): Promise<FakeService> {
  return startFakeService(
    ({ url }) => {
      const [, kind, id] = /^\/s\/(track|album|artist|playlist)(\d+)$/.exec(url.pathname) ?? [];
      if (!kind) return { status: 302, headers: { location: "https://www.deezer.com/deezer-links-404" } };
      const page = `https://www.deezer.com/${kind}/${id}?host=0&utm_source=user_sharing`;
      const location = `https://link.deezer.com/?${new URLSearchParams({ awf: page, dest: page })}`;
      return { status: 301, headers: { location }, body: "Moved Permanently" };
    },
    null,
    options,
  );
}

/** No list has a tempo, and every third song's is 0, for unknown. */
function tempoOf({ place }: Song): number {
  return place % 3 === 2 ? 0 : 90.2 + 5 * place;
}
