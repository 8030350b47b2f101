import type { z } from "zod";
import { recordingIdOf } from "@/lib/music/track";
import type { Purpose } from "../http/budget";
import { Fault } from "../http/fault";
import type { Gateway } from "../http/gateway";
import type { Service } from "../http/service";
import { KEEP, type Reply, type ServiceRequest, withVersion } from "../http/spec";
import { recordingsOf } from "../matching";
import { type SearchContext, SourceError } from "../source";
import { trackOfRow } from "./convert";
import { metaBrainzFault } from "./faults";
import * as replies from "./replies";

const LABEL = "ListenBrainz";
const DEFAULT_ALGORITHM = "session_based_days_9000_session_300_contribution_5_threshold_15_limit_50_skip_30";
const TAGGED = 40;
/** As many recordings' ids as fit in an address. */
export const BATCH_SIZE = 80;

/** Percentiles among a tag's recordings, where 0 is the most played. Among an artist's, 100 is. */
const TAG_BANDS = { known: { pop_begin: 0, pop_end: 20 }, buried: { pop_begin: 30, pop_end: 70 } };
export type TagBand = keyof typeof TAG_BANDS;

/** What to draw from the artist radio: how many kin beside the artist, and how many recordings of each one's top share. */
export type Draw = { kin: number; recordings: number; topPercent: number };
/** An artist's recordings, most played first. `isWhole` when the draw had room for all of them. */
export type Sample = { artistMbid: string; name: string; mbids: string[]; isWhole: boolean };

export type Song = { artist: string; title: string };
type Reading<Name extends keyof typeof replies> = z.infer<(typeof replies)[Name]>;
type Rows<Name extends keyof typeof replies> = Promise<Reading<Name>>;
type Ask<T> = Omit<ServiceRequest<T>, "purpose" | "keepMs"> & Partial<Pick<ServiceRequest<T>, "purpose" | "keepMs">>;

export type ListenBrainzOptions = { baseUrl?: string; labsUrl?: string; algorithm?: string };

/** The main API and the labs, by the endpoints that need no token. Each of the two hosts gets one call a second. */
export class ListenBrainzClient {
  private readonly api: Service;
  private readonly labs: Service;
  /** On a line of its own: it is switched off under load, and must not take the rest with it. */
  private readonly counts: Service;
  /** Likewise, since an algorithm can be withdrawn. */
  private readonly similarity: Service;
  private readonly algorithm: string;

  constructor(gateway: Gateway, { baseUrl, labsUrl, algorithm }: ListenBrainzOptions) {
    const main = {
      provider: "listenbrainz",
      label: LABEL,
      account: "listenbrainz",
      baseUrl: withVersion(baseUrl ?? "https://api.listenbrainz.org", "/1"),
      setting: "LISTENBRAINZ_BASE_URL",
      rate: { calls: 1, seconds: 1, pauseSeconds: 10 },
      budget: { calls: 5, reserve: 2 },
      faultIn,
    } as const;
    const labs = {
      ...main,
      account: "listenbrainz-labs",
      baseUrl: labsUrl ?? "https://labs.api.listenbrainz.org",
      setting: "LISTENBRAINZ_LABS_BASE_URL",
    };
    this.api = gateway.open(main);
    this.counts = gateway.open(main);
    this.labs = gateway.open(labs);
    this.similarity = gateway.open({ ...labs, faultIn: faultInSimilarity });
    this.algorithm = algorithm ?? DEFAULT_ALGORITHM;
  }

  withinRation(context: SearchContext, heading: string, subject: string, most: number): boolean {
    return this.api.withinRation(context, heading, subject, most);
  }

  async similarRecordings(mbid: string, context: SearchContext, keepMs = KEEP.week): Rows<"similarRecordingsReply"> {
    const query = { recording_mbids: mbid, algorithm: this.algorithm };
    const request = { name: "similar recordings", path: "/similar-recordings/json", query, keepMs };
    return (await ask(this.similarity, { ...request, schema: replies.similarRecordingsReply }, context)) ?? [];
  }

  /** Each song's canonical recordings, in the order asked. */
  async identify(songs: Song[], context: SearchContext, purpose: Purpose): Promise<replies.RecordingRow[][]> {
    const requestFor = (batch: Song[]): ServiceRequest<replies.RecordingRow[]> => {
      // The labs ignore case, so a name as it was typed shares its cached reply with the proper one.
      const names = batch.map(({ artist, title }) => ({
        artist_credit_name: artist.toLowerCase(),
        recording_name: title.toLowerCase(),
      }));
      const sent = names.length === 1 ? { query: names[0] } : { body: names };
      const schema = replies.recordingRowsReply;
      return { name: "recording ids", path: "/acr-lookup/json", ...sent, schema, purpose, keepMs: KEEP.week };
    };
    const split = (rows: replies.RecordingRow[]): ((song: Song) => replies.RecordingRow[]) => {
      const tracks = rows.map(trackOfRow);
      return (song) => {
        const ids = recordingsOf(song, tracks).map(recordingIdOf);
        return rows.filter((row) => ids.includes(row.recording_mbid));
      };
    };
    const parts = await this.labs.askEach(songs, { most: BATCH_SIZE, requestFor, split }, context);
    return parts.map((rows) => rows ?? []);
  }

  /** Null when the labs cannot be asked. */
  names(mbids: string[], context: SearchContext): Promise<replies.NamedRow[] | null> {
    const body = mbids.toSorted().map((recording_mbid) => ({ recording_mbid }));
    const request = { name: "recording names", path: "/recording-mbid-lookup/json", body, schema: replies.namesReply };
    return ask(this.labs, request, context);
  }

  /** In the order asked. */
  async metadata(mbids: string[], context: SearchContext, purpose: Purpose): Promise<(replies.Metadata | null)[]> {
    type Known = Reading<"metadataReply">;
    const requestFor = (batch: string[]): ServiceRequest<Known> => {
      const query = { recording_mbids: batch.join(","), inc: "artist tag release" };
      const schema = replies.metadataReply;
      return { name: "recordings", path: "/metadata/recording/", query, schema, purpose, keepMs: KEEP.week };
    };
    const split =
      (known: Known) =>
      (mbid: string): Known => ({ [mbid]: known[mbid] ?? null });
    const parts = await this.api.askEach(mbids, { most: BATCH_SIZE, requestFor, split }, context);
    return mbids.map((mbid, index) => parts[index]?.[mbid] ?? null);
  }

  /** A random sample, which strays outside the band when that holds too few. */
  async byTag(tag: string, band: TagBand, context: SearchContext): Promise<string[]> {
    const request = { name: "tag radio", path: "/lb-radio/tags", query: { tag, ...TAG_BANDS[band], count: TAGGED } };
    const rows = await ask(this.api, { ...request, schema: replies.tagRadioReply, keepMs: KEEP.day }, context);
    return (rows ?? []).slice(0, TAGGED).map((row) => row.recording_mbid);
  }

  /** Random samples, which never hold an artist's top recording. Their true chart needs a token. */
  async byArtist(mbid: string, { kin, recordings, topPercent }: Draw, context: SearchContext): Promise<Sample[]> {
    const band = { pop_begin: 100 - topPercent, pop_end: 100 };
    const query = { mode: "easy", max_similar_artists: kin, max_recordings_per_artist: recordings, ...band };
    const request = { name: "artist radio", path: `/lb-radio/artist/${mbid}`, query, schema: replies.artistRadioReply };
    return Object.entries((await ask(this.api, request, context)) ?? {}).flatMap(([artistMbid, rows]) => {
      const byPlays = rows.toSorted((a, b) => (b.total_listen_count ?? 0) - (a.total_listen_count ?? 0));
      const [name, mbids] = [rows[0]?.similar_artist_name, byPlays.map((row) => row.recording_mbid)];
      return name ? { artistMbid, name, mbids, isWhole: rows.length < recordings } : [];
    });
  }

  /** Listeners by artist. While the counts are out, they are unknown and the status line says why. */
  async listeners(mbids: string[], context: SearchContext): Promise<Map<string, number | null | undefined>> {
    if (mbids.length === 0) return new Map();
    const body = { artist_mbids: [...new Set(mbids)].sort() };
    const request = { name: "popularity", path: "/popularity/artist", body, schema: replies.popularityReply };
    try {
      const rows = await ask(this.counts, { ...request, purpose: "detail" }, context);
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

  /** Looks a song up, then tries the algorithm on it. */
  async checkLabs(context: SearchContext): Promise<boolean> {
    const query = { artist_credit_name: "Nina Simone", recording_name: "Sinnerman" };
    const request = { name: "check", path: "/acr-lookup/json", query, schema: replies.recordingRowsReply };
    const [row] = (await ask(this.labs, { ...request, keepMs: KEEP.never }, context)) ?? [];
    if (row) await this.similarRecordings(row.recording_mbid, context, KEEP.never);
    return row !== undefined;
  }
}

function ask<T>(service: Service, request: Ask<T>, context: SearchContext): Promise<T | null> {
  return service.ask({ purpose: "search", keepMs: KEEP.week, ...request }, context);
}

function faultIn({ status }: Reply): Fault | "missing" | null {
  return status === 401
    ? new Fault("declined", `${LABEL} now wants a token for this search. Look for a newer BeatDebate.`)
    : metaBrainzFault(LABEL, status);
}

/** The request has nothing else that could be wrong. */
function faultInSimilarity(reply: Reply): Fault | "missing" | null {
  const cure = "Set LISTENBRAINZ_ALGORITHM to one that its labs list for similar recordings, and restart.";
  return reply.status === 400
    ? new Fault("barred", `${LABEL} does not know the similarity algorithm. ${cure}`)
    : faultIn(reply);
}
