import { version } from "@/package.json";
import { Fault, unreachable } from "./fault";
import type { Reply, ServiceRequest, ServiceSpec } from "./spec";

const NO_ROUTE = new Set(["ENOTFOUND", "EAI_AGAIN", "ECONNREFUSED", "ENETUNREACH", "ENETDOWN", "EHOSTUNREACH"]);

export type SendOptions = { userAgent: string; timeoutMs: number; closed: AbortSignal };

/** MusicBrainz and ListenBrainz refuse a client that does not say what it is, and ask for a contact in this form. */
export function userAgentOf(contact: string | undefined): string {
  return `BeatDebate/${version} (${contact ? ` ${contact} ` : "self-hosted music recommender"})`;
}

export function addressOf(
  { baseUrl }: ServiceSpec,
  { path, query = {} }: ServiceRequest<unknown>,
  credentials: Record<string, string> = {},
): string {
  const url = new URL(baseUrl.replace(/\/+$/, "") + path);
  for (const [name, value] of Object.entries({ ...query, ...credentials })) url.searchParams.set(name, String(value));
  return url.href;
}

/** One exchange over the network. Any status is a reply; no reply is a `Fault`. */
export async function send(
  spec: ServiceSpec,
  request: ServiceRequest<unknown>,
  { userAgent, timeoutMs, closed }: SendOptions,
): Promise<Reply> {
  const timeout = AbortSignal.timeout(timeoutMs);
  const posted = request.body !== undefined;
  try {
    const response = await fetch(addressOf(spec, request, spec.credentials), {
      method: posted ? "POST" : "GET",
      headers: {
        "User-Agent": userAgent,
        Accept: "application/json",
        ...(posted && { "Content-Type": "application/json" }),
      },
      body: JSON.stringify(request.body),
      redirect: "manual",
      signal: AbortSignal.any([timeout, closed]),
    });
    const { status, headers } = response;
    const [location, body] = [headers.get("location"), jsonIn(await response.text())];
    return { status, headers, body: isRedirect(status) ? { location } : body };
  } catch (error) {
    closed.throwIfAborted();
    if (timeout.aborted) throw new Fault("broken", `${spec.label} did not answer in time. Try again later.`);
    // Only the cause is kept, since fetch's own message can quote the address.
    const cause = error instanceof Error ? error.cause : undefined;
    if (cause instanceof Error && "code" in cause && NO_ROUTE.has(String(cause.code))) throw unreachable(spec, cause);
    throw new Fault("passing", `The connection to ${spec.label} broke. Try again later.`, { cause });
  }
}

export function isRedirect(status: number): boolean {
  return status >= 300 && status < 400;
}

/** An error page is often HTML. It stays text, which no reply schema accepts. */
function jsonIn(text: string): unknown {
  try {
    return text === "" ? undefined : JSON.parse(text);
  } catch {
    return text;
  }
}
