import type { FakeHandler, FakeOptions } from "../server";
import { type FakeService, startFakeService } from "./service";
import { type Act, type Song, tagsOf, type World } from "./world";

export const MUSICBRAINZ_BUSY = {
  status: 503,
  headers: { "retry-after": "0" },
  json: { error: "The server is busy." },
};

export function startFakeMusicBrainz(world: World, options: FakeOptions): Promise<FakeService> {
  const handler: FakeHandler = ({ url: { pathname, searchParams }, headers }) => {
    if (!headers["user-agent"]?.includes("/")) return { status: 403, json: { error: "Say what application this is." } };
    const query = searchParams.get("query") ?? "";
    const phrase = /"((?:[^"\\]|\\.)*)"/.exec(query)?.[1]?.replace(/\\(.)/g, "$1") ?? "";
    if (pathname === "/ws/2/artist") return { json: { artists: world.actsNamed(phrase).toReversed().map(artist) } };
    if (pathname !== "/ws/2/recording") return { status: 404, json: { error: "Not Found" } };
    const spans = [...query.matchAll(/firstreleasedate:\[(\d+) TO (\d+)/g)];
    const isInTime = ({ act }: Song): boolean =>
      spans.some(([, from, to]) => act.year >= Number(from) && act.year <= Number(to));
    return { json: { recordings: world.tagged(phrase).filter(isInTime).map(recording) } };
  };
  return startFakeService(handler, { calls: 1, ms: 1000, refusal: MUSICBRAINZ_BUSY }, options);
}

/** Namesakes score alike, but the better known has more votes. */
function artist(act: Act): object {
  const tags = tagsOf(act).map(({ name, count }) => ({ name, count: Math.floor((count * Math.log10(act.fans)) / 20) }));
  return { id: act.mbid, name: act.name, score: 100, country: "GB", tags };
}

function recording({ mbid, title, act }: Song): object {
  return {
    id: mbid,
    title,
    score: 100,
    video: null,
    "first-release-date": `${act.year}-03`,
    "artist-credit": [{ name: act.name, artist: { id: act.mbid, name: act.name } }],
    releases: [{ title: act.album, "release-group": { "primary-type": "Album" } }],
    tags: tagsOf(act),
  };
}
