import type { ZodType } from "zod";
import type { Purpose } from "../http/budget";
import { busy, Fault, faultOfStatus } from "../http/fault";
import type { Gateway } from "../http/gateway";
import type { Service } from "../http/service";
import { KEEP, type Reply, type ServiceRequest } from "../http/spec";
import type { SearchContext } from "../source";
import * as replies from "./replies";

const LABEL = "Deezer";
const CODE = { quota: 4, noData: 800 };

type Call = [context: SearchContext, purpose: Purpose];

export class DeezerClient {
  private readonly service: Service;

  constructor(gateway: Gateway, baseUrl = "https://api.deezer.com") {
    this.service = gateway.open({
      provider: "deezer",
      label: LABEL,
      account: "deezer",
      baseUrl,
      setting: "DEEZER_BASE_URL",
      rate: { calls: 45, seconds: 5, pauseSeconds: 6 },
      budget: { calls: 10, reserve: 1 },
      faultIn,
    });
  }

  withinRation(context: SearchContext, heading: string, subject: string, most: number): boolean {
    return this.service.withinRation(context, heading, subject, most);
  }

  /** Plain words only: Deezer's field search misses famous songs. */
  searchTracks(words: string, ...call: Call): Promise<replies.DeezerTrack[]> {
    return this.list("track search", "/search", { q: words, limit: 25 }, replies.tracksReply, call);
  }

  searchArtists(name: string, ...call: Call): Promise<replies.DeezerArtist[]> {
    return this.list("artist search", "/search/artist", { q: name, limit: 15 }, replies.artistsReply, call);
  }

  searchAlbums(words: string, ...call: Call): Promise<replies.DeezerAlbumRow[]> {
    return this.list("album search", "/search/album", { q: words, limit: 15 }, replies.albumsReply, call);
  }

  searchPlaylists(words: string, ...call: Call): Promise<replies.DeezerPlaylist[]> {
    return this.list("playlist search", "/search/playlist", { q: words, limit: 15 }, replies.playlistsReply, call);
  }

  related(artistId: string, ...call: Call): Promise<replies.DeezerArtist[]> {
    return this.list("related artists", `/artist/${artistId}/related`, {}, replies.artistsReply, call);
  }

  top(artistId: string, ...call: Call): Promise<replies.DeezerTrack[]> {
    return this.list("top tracks", `/artist/${artistId}/top`, { limit: 50 }, replies.tracksReply, call);
  }

  playlistTracks(id: number, ...call: Call): Promise<replies.DeezerTrack[]> {
    return this.list("playlist", `/playlist/${id}/tracks`, { limit: 60 }, replies.tracksReply, call);
  }

  chart(...call: Call): Promise<replies.DeezerTrack[]> {
    return this.list("chart", "/chart/0/tracks", { limit: 50 }, replies.tracksReply, call, KEEP.hours);
  }

  track(id: number, ...call: Call): Promise<replies.DeezerTrack | null> {
    return this.one("track", id, replies.trackReply, call);
  }

  album(id: number, ...call: Call): Promise<replies.DeezerAlbum | null> {
    return this.one("album", id, replies.albumReply, call);
  }

  artist(id: number, ...call: Call): Promise<replies.DeezerArtist | null> {
    return this.one("artist", id, replies.artistReply, call);
  }

  /** Never cached: the address is signed for a quarter of an hour. */
  async preview(id: number, context: SearchContext): Promise<string | null> {
    const request = { name: "preview", path: `/track/${id}`, schema: replies.previewReply, keepMs: KEEP.never };
    return (await this.service.ask({ ...request, purpose: "name" }, context))?.preview ?? null;
  }

  /** One uncached call. False when it finds nothing. */
  async check(context: SearchContext): Promise<boolean> {
    const query = { q: "Nina Simone", limit: 1 };
    const rows = await this.list("check", "/search/artist", query, replies.artistsReply, [context, "name"], KEEP.never);
    return rows.length > 0;
  }

  private one<T>(kind: string, id: number, schema: ZodType<T>, [context, purpose]: Call): Promise<T | null> {
    return this.service.ask({ name: kind, path: `/${kind}/${id}`, schema, purpose, keepMs: KEEP.week }, context);
  }

  private async list<T>(
    name: string,
    path: string,
    query: ServiceRequest<T>["query"],
    schema: ZodType<{ data: T[] }>,
    [context, purpose]: Call,
    keepMs = KEEP.day,
  ): Promise<T[]> {
    return (await this.service.ask({ name, path, query, schema, purpose, keepMs }, context))?.data ?? [];
  }
}

/** Deezer's errors come with status 200. */
function faultIn({ status, body }: Reply): Fault | "missing" | null {
  const { data } = replies.errorReply.safeParse(body);
  if (!data) return faultOfStatus(LABEL, status);
  const { code } = data.error;
  if (code === CODE.noData) return "missing";
  if (code === CODE.quota) return busy(LABEL);
  return code === undefined
    ? new Fault("passing", `${LABEL} reported an error. Try again later.`)
    : new Fault("declined", `${LABEL} turned the request down with code ${code}.`);
}
