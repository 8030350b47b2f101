import type { z } from "zod";
import type { Purpose } from "../http/budget";
import { Fault, faultOfStatus } from "../http/fault";
import type { Gateway } from "../http/gateway";
import type { Service } from "../http/service";
import { KEEP, type Reply, type ServiceRequest, withVersion } from "../http/spec";
import { type SearchContext, SourceError } from "../source";
import * as replies from "./replies";

const LABEL = "ListenBrainz";
const SIMILARITY = "session_based_days_9000_session_300_contribution_5_threshold_15_limit_50_skip_30";
/** As many recordings as fit one request for their names. */
const LISTED = 40;

/** Percentiles of popularity, from 0 to 100. */
export type Band = { pop_begin: number; pop_end: number };
type Rows<Name extends keyof typeof replies> = Promise<z.infer<(typeof replies)[Name]>>;
type Ask<T> = Omit<ServiceRequest<T>, "purpose" | "keepMs"> & Partial<Pick<ServiceRequest<T>, "purpose" | "keepMs">>;

/** The main API and the labs, by the endpoints that need no token. */
export class ListenBrainzClient {
  private readonly api: Service;
  private readonly labs: Service;
  /** On a line of its own: it is switched off under load, and must not take the rest with it. */
  private readonly counts: Service;

  constructor(
    gateway: Gateway,
    baseUrl = "https://api.listenbrainz.org",
    labsUrl = "https://labs.api.listenbrainz.org",
  ) {
    const main = {
      provider: "listenbrainz",
      label: LABEL,
      account: "listenbrainz",
      baseUrl: withVersion(baseUrl, "/1"),
      setting: "LISTENBRAINZ_BASE_URL",
      rate: { calls: 28, seconds: 10, pauseSeconds: 10 },
      budget: { calls: 10, reserve: 2 },
      faultIn,
    } as const;
    this.api = gateway.open(main);
    this.counts = gateway.open(main);
    this.labs = gateway.open({ ...main, baseUrl: labsUrl, setting: "LISTENBRAINZ_LABS_BASE_URL" });
  }

  withinRation(context: SearchContext, heading: string, subject: string, most: number): boolean {
    return this.api.withinRation(context, heading, subject, most);
  }

  async similarArtists(mbid: string, context: SearchContext): Rows<"similarArtistsReply"> {
    const query = { artist_mbids: mbid, algorithm: SIMILARITY };
    const request = {
      name: "similar artists",
      path: "/similar-artists/json",
      query,
      schema: replies.similarArtistsReply,
    };
    return (await ask(this.labs, request, context)) ?? [];
  }

  async similarRecordings(mbid: string, context: SearchContext): Rows<"similarRecordingsReply"> {
    const query = { recording_mbids: mbid, algorithm: SIMILARITY };
    const request = { name: "similar recordings", path: "/similar-recordings/json", query };
    return (await ask(this.labs, { ...request, schema: replies.similarRecordingsReply }, context)) ?? [];
  }

  /** The canonical recordings of these songs. One that is unknown has no row. */
  async identify(
    songs: { artist: string; title: string }[],
    context: SearchContext,
    purpose: Purpose,
  ): Rows<"recordingRowsReply"> {
    if (songs.length === 0) return [];
    const names = songs.map(({ artist, title }) => ({ artist_credit_name: artist, recording_name: title }));
    const sent = names.length === 1 ? { query: names[0] } : { body: names };
    const request = {
      name: "recording ids",
      path: "/acr-lookup/json",
      ...sent,
      schema: replies.recordingRowsReply,
      purpose,
    };
    return (await ask(this.labs, request, context)) ?? [];
  }

  async byTag(tag: string, band: Band, context: SearchContext): Promise<string[]> {
    const request = { name: "tag radio", path: "/lb-radio/tags", query: { tag, ...band, count: LISTED } };
    const rows = await ask(this.api, { ...request, schema: replies.tagRadioReply, keepMs: KEEP.day }, context);
    return (rows ?? []).slice(0, LISTED).map((row) => row.recording_mbid);
  }

  /** A sample of the artist's own recordings, most played first. Their true chart needs a token. */
  async byArtist(mbid: string, band: Band, context: SearchContext): Promise<string[]> {
    const query = { mode: "easy", max_similar_artists: 0, max_recordings_per_artist: LISTED, ...band };
    const request = { name: "artist radio", path: `/lb-radio/artist/${mbid}`, query, schema: replies.artistRadioReply };
    const rows = (await ask(this.api, request, context))?.[mbid] ?? [];
    return rows
      .toSorted((a, b) => (b.total_listen_count ?? 0) - (a.total_listen_count ?? 0))
      .slice(0, LISTED)
      .map((row) => row.recording_mbid);
  }

  async metadata(mbids: string[], context: SearchContext, purpose: Purpose): Rows<"metadataReply"> {
    if (mbids.length === 0) return {};
    const query = { recording_mbids: mbids.toSorted().join(","), inc: "artist tag release" };
    const request = { name: "recordings", path: "/metadata/recording/", query, schema: replies.metadataReply, purpose };
    return (await ask(this.api, request, context)) ?? {};
  }

  /** Listeners by artist. While the counts are out, they are unknown and the status line says why. */
  async listeners(mbids: string[], context: SearchContext): Promise<Map<string, number | null | undefined>> {
    if (mbids.length === 0) return new Map();
    const body = { artist_mbids: [...new Set(mbids)].sort() };
    const request = { name: "popularity", path: "/popularity/artist", body, schema: replies.popularityReply };
    try {
      const rows = await ask(this.counts, { ...request, purpose: "extra" }, context);
      return new Map(rows?.map((row) => [row.artist_mbid, row.total_user_count]));
    } catch (error) {
      if (error instanceof SourceError) return new Map();
      throw error;
    }
  }

  statistics<T>(user: string, of: string, schema: z.ZodType<T>, context: SearchContext): Promise<T | null> {
    const path = `/stats/user/${encodeURIComponent(user)}/${of}`;
    const query = { range: "all_time", count: 1000 };
    return ask(this.api, { name: `user ${of}`, path, query, schema, keepMs: KEEP.never }, context);
  }

  /** One uncached call. False when it finds nothing. */
  async check(context: SearchContext): Promise<boolean> {
    const query = { tag: "jazz", pop_begin: 0, pop_end: 100, count: 1 };
    const request = { name: "check", path: "/lb-radio/tags", query, schema: replies.tagRadioReply, keepMs: KEEP.never };
    return (await ask(this.api, request, context)) !== null;
  }

  async checkLabs(context: SearchContext): Promise<boolean> {
    const query = { artist_credit_name: "Nina Simone", recording_name: "Sinnerman" };
    const request = { name: "check", path: "/acr-lookup/json", query, schema: replies.recordingRowsReply };
    return (await ask(this.labs, { ...request, keepMs: KEEP.never }, context)) !== null;
  }
}

function ask<T>(service: Service, request: Ask<T>, context: SearchContext): Promise<T | null> {
  return service.ask({ purpose: "search", keepMs: KEEP.week, ...request }, context);
}

function faultIn({ status }: Reply): Fault | "missing" | null {
  return status === 401
    ? new Fault("declined", `${LABEL} now wants a token for this search. Look for a newer BeatDebate.`)
    : faultOfStatus(LABEL, status);
}
