import { z } from "zod";
import { faultOfStatus } from "../http/fault";
import type { Gateway } from "../http/gateway";
import { KEEP } from "../http/spec";
import type { SearchContext } from "../source";

const embedReply = z.object({ title: z.string().min(1), author_name: z.string().nullish() });

/** Null when there is no such page. */
export type OEmbed = (page: string, context: SearchContext) => Promise<z.infer<typeof embedReply> | null>;

const SITES = {
  spotify: { label: "Spotify", baseUrl: "https://open.spotify.com", setting: "SPOTIFY_BASE_URL" },
  youtube: { label: "YouTube", baseUrl: "https://www.youtube.com", setting: "YOUTUBE_BASE_URL" },
};
/** What these sites answer for an id that is unknown, private or not to be embedded. */
const UNAVAILABLE = new Set([400, 401, 403]);

export function oEmbed(gateway: Gateway, site: keyof typeof SITES, baseUrl = SITES[site].baseUrl): OEmbed {
  const service = gateway.open({
    ...SITES[site],
    provider: site,
    account: site,
    baseUrl,
    rate: { calls: 5, seconds: 1, pauseSeconds: 10 },
    budget: { calls: 10, reserve: 0 },
    faultIn: ({ status }) => (UNAVAILABLE.has(status) ? "missing" : faultOfStatus(SITES[site].label, status)),
  });
  return (page, context) =>
    service.ask(
      {
        name: "link",
        path: "/oembed",
        query: { url: page, format: "json" },
        schema: embedReply,
        purpose: "name",
        keepMs: KEEP.week,
      },
      context,
    );
}
