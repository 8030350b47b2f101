import type { IncomingMessage, ServerResponse } from "node:http";
import { Refusal } from "../refusal";
import { API_HEADERS } from "./safety-headers";

/** Next.js answers these by itself. */
const AUTOMATIC = ["HEAD", "OPTIONS"];

/** The methods of each API path. A path's parameters are in braces. */
export type ApiMethods = Record<string, string[]>;

/** Answers what Next.js would meet with a bare 405 or 500. False for any other request. */
export function refuseUnroutable(
  api: ApiMethods,
  { method = "", url = "" }: IncomingMessage,
  response: ServerResponse,
): boolean {
  const [path = ""] = url.split("?");
  const refusal = brokenPath(path) ?? wrongMethod(api, method, path);
  if (!refusal) return false;
  response.writeHead(refusal.status, { ...API_HEADERS, ...refusal.headers, "Content-Type": "application/json" });
  response.end(JSON.stringify(refusal.body));
  return true;
}

function brokenPath(path: string): Refusal | null {
  try {
    decodeURIComponent(path);
    return null;
  } catch {
    return new Refusal("invalid_request", "This address has a broken % escape. Check that the link was copied whole.");
  }
}

function wrongMethod(api: ApiMethods, method: string, path: string): Refusal | null {
  const segments = path.split("/");
  const allowed = Object.entries(api).flatMap(([known, methods]) => (fits(segments, known.split("/")) ? methods : []));
  if (allowed.length === 0 || [...allowed, ...AUTOMATIC].includes(method)) return null;
  const message = `This path does not take ${method}. Use ${allowed.join(" or ")}.`;
  return new Refusal("wrong_method", message, { Allow: allowed.join(", ") });
}

function fits(segments: string[], known: string[]): boolean {
  return (
    segments.length === known.length &&
    known.every((name, at) => (name.startsWith("{") ? segments[at] : name === segments[at]))
  );
}
