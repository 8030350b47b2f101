import type { ZodType } from "zod";
import type { Years } from "@/lib/music/eras";
import type { Purpose } from "../http/budget";
import { busy } from "../http/fault";
import type { Gateway } from "../http/gateway";
import type { Service } from "../http/service";
import { KEEP, withVersion } from "../http/spec";
import type { SearchContext } from "../source";
import { metaBrainzFault } from "./faults";
import {
  artistSearchReply,
  type MusicBrainzArtist,
  type MusicBrainzRecording,
  recordingSearchReply,
} from "./musicbrainz-replies";

const LABEL = "MusicBrainz";

/** Supplies what ListenBrainz cannot search by: a name, and a tag within an era. */
export class MusicBrainzClient {
  private readonly service: Service;

  constructor(gateway: Gateway, baseUrl = "https://musicbrainz.org") {
    this.service = gateway.open({
      provider: "listenbrainz",
      label: LABEL,
      account: "musicbrainz",
      baseUrl: withVersion(baseUrl, "/ws/2"),
      setting: "MUSICBRAINZ_BASE_URL",
      rate: { calls: 1, seconds: 1, pauseSeconds: 1 },
      // Two is what this rate lets through while a search lasts.
      budget: { calls: 2, reserve: 0 },
      // About a quarter of requests get a 503, however well they are paced.
      freeRetries: 2,
      faultIn: ({ status }) => (status === 503 ? busy(LABEL) : metaBrainzFault(LABEL, status)),
    });
  }

  async artists(name: string, context: SearchContext, purpose: Purpose): Promise<MusicBrainzArtist[]> {
    const query = `artist:${phrase(name)} OR alias:${phrase(name)}`;
    return (await this.search("artist", query, 10, artistSearchReply, context, purpose))?.artists ?? [];
  }

  async recordings(tag: string, years: readonly Years[], context: SearchContext): Promise<MusicBrainzRecording[]> {
    const dates = years.map(({ from, to }) => `firstreleasedate:[${from} TO ${to}-12-31]`).join(" OR ");
    const query = `tag:${phrase(tag)} AND (${dates}) AND status:official`;
    return (await this.search("recording", query, 50, recordingSearchReply, context, "search"))?.recordings ?? [];
  }

  /** One uncached call. False when it finds nothing. */
  async check(context: SearchContext): Promise<boolean> {
    const reply = await this.search(
      "artist",
      'artist:"Nina Simone"',
      1,
      artistSearchReply,
      context,
      "name",
      KEEP.never,
    );
    return reply !== null;
  }

  private search<T>(
    entity: string,
    query: string,
    limit: number,
    schema: ZodType<T>,
    context: SearchContext,
    purpose: Purpose,
    keepMs = KEEP.week,
  ): Promise<T | null> {
    const request = { name: `${entity} search`, path: `/${entity}`, query: { query, limit, fmt: "json" } };
    return this.service.ask({ ...request, schema, purpose, keepMs }, context);
  }
}

/** A Lucene phrase, in which a listener's text stays text. */
function phrase(text: string): string {
  return `"${text.replace(/["\\]/g, "\\$&")}"`;
}
