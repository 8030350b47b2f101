import { z } from "zod";
import { faultOfStatus } from "../http/fault";
import type { Gateway } from "../http/gateway";
import { isRedirect } from "../http/send";
import { KEEP } from "../http/spec";
import type { SearchContext } from "../source";

const LABEL = "Deezer";
const redirectReply = z.object({ location: z.string() });

/** The address that a code from Deezer's Share button redirects to. It is only ever read, never fetched. */
export type DeezerShare = (code: string, context: SearchContext) => Promise<string | null>;

export function deezerShare(gateway: Gateway, baseUrl = "https://link.deezer.com"): DeezerShare {
  const service = gateway.open({
    provider: "deezer",
    label: LABEL,
    account: "deezer-link",
    baseUrl,
    setting: "DEEZER_LINK_BASE_URL",
    rate: { calls: 5, seconds: 1, pauseSeconds: 10 },
    budget: { calls: 10, reserve: 0 },
    faultIn: ({ status }) => (isRedirect(status) ? null : faultOfStatus(LABEL, status)),
  });
  return async (code, context) => {
    const request = { name: "share link", path: `/s/${code}`, schema: redirectReply, keepMs: KEEP.week };
    return (await service.ask({ ...request, purpose: "name" }, context))?.location ?? null;
  };
}
