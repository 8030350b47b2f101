import type { ZodType } from "zod";
import type { Purpose } from "../http/budget";
import { busy, Fault, faultOfStatus } from "../http/fault";
import type { Gateway } from "../http/gateway";
import type { Service } from "../http/service";
import { KEEP, type Reply, withVersion } from "../http/spec";
import type { SearchContext } from "../source";
import { errorReply, type Method, REPLIES, type ReplyTo } from "./replies";

const LABEL = "Last.fm";
const SCHEMAS: { [M in Method]: ZodType<ReplyTo[M]> } = REPLIES;

/** These decode names twice, so a plus sign sent once would become a space and could name another artist. */
const DECODES_TWICE = new Set<Method>([
  "artist.getInfo",
  "artist.getSimilar",
  "artist.getTopTracks",
  "track.getSimilar",
]);

const barred = (state: string): Fault =>
  new Fault("barred", `${LABEL} says that the key is ${state}. Correct LASTFM_API_KEY and restart BeatDebate.`);
const passing = (): Fault => new Fault("passing", `${LABEL} is having trouble. Try again later.`);
const ERRORS: Record<number, () => Fault | "missing"> = {
  6: () => "missing",
  8: passing,
  10: () => barred("invalid"),
  11: passing,
  16: passing,
  17: () => new Fault("declined", `That user hides their listening. It can be shown in ${LABEL}'s privacy settings.`),
  26: () => barred("suspended"),
  29: () => busy(LABEL),
};

export class LastfmClient {
  private readonly service: Service;

  constructor(gateway: Gateway, apiKey: string, baseUrl = "https://ws.audioscrobbler.com") {
    this.service = gateway.open({
      provider: "lastfm",
      label: LABEL,
      account: "lastfm",
      baseUrl: withVersion(baseUrl, "/2.0"),
      setting: "LASTFM_BASE_URL",
      rate: { calls: 3, seconds: 1, pauseSeconds: 10 },
      // Six is what this rate lets through while a search lasts.
      budget: { calls: 6, reserve: 0 },
      credentials: { api_key: apiKey },
      directsCaching: true,
      faultIn,
    });
  }

  withinRation(context: SearchContext, heading: string, subject: string, most: number): boolean {
    return this.service.withinRation(context, heading, subject, most);
  }

  ask<M extends Method>(
    method: M,
    params: Record<string, string | number>,
    context: SearchContext,
    purpose: Purpose,
    keepMs = KEEP.week,
  ): Promise<ReplyTo[M] | null> {
    const encoded = Object.entries(params).map(([name, value]) => [
      name,
      DECODES_TWICE.has(method) ? String(value).replaceAll("+", "%2B") : value,
    ]);
    const query = { method, ...Object.fromEntries(encoded), format: "json" };
    return this.service.ask({ name: method, path: "/", query, schema: SCHEMAS[method], purpose, keepMs }, context);
  }

  /** One uncached call. False when it finds nothing. */
  async check(context: SearchContext): Promise<boolean> {
    return (await this.ask("artist.getInfo", { artist: "Nina Simone" }, context, "name", KEEP.never)) !== null;
  }
}

/** The body tells, whatever the status. */
function faultIn({ status, body }: Reply): Fault | "missing" | null {
  const code = errorReply.safeParse(body).data?.error;
  if (code === undefined) return faultOfStatus(LABEL, status);
  return ERRORS[code]?.() ?? new Fault("declined", `${LABEL} turned the request down with code ${code}.`);
}
