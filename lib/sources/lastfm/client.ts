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

/** How Last.fm turns away a key without Pro is not published, so every refusal names that cause too. */
const barred = (refusal: string): Fault =>
  new Fault(
    "barred",
    `${LABEL} ${refusal}. Check LASTFM_API_KEY and that its owner has ${LABEL} Pro, or remove the key. Then restart BeatDebate.`,
  );
const declined = (code: number): Fault => new Fault("declined", `${LABEL} turned the request down with code ${code}.`);
const passing = (): Fault => new Fault("passing", `${LABEL} is having trouble. Try again later.`);
/** Any other code is taken for a refusal of the key. */
const ERRORS: Record<number, (code: number) => Fault | "missing"> = {
  3: declined,
  6: () => "missing",
  7: declined,
  8: passing,
  10: () => barred("says that the key is invalid"),
  11: passing,
  16: passing,
  17: () => new Fault("declined", `That user hides their listening. It can be shown in ${LABEL}'s privacy settings.`),
  26: () => barred("says that the key is suspended"),
  29: () => busy(LABEL),
};
const REFUSING_STATUSES = new Set([401, 402, 403]);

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
  if (code !== undefined) return ERRORS[code]?.(code) ?? barred(`refuses the key with code ${code}`);
  return REFUSING_STATUSES.has(status) ? barred(`refuses the key with status ${status}`) : faultOfStatus(LABEL, status);
}
