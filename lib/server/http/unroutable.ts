import type { IncomingMessage, ServerResponse } from "node:http";
import { CALLS } from "../openapi/calls";
import { Refusal } from "../refusal";
import { API_HEADERS } from "./safety-headers";

/** Next.js answers these by itself. */
const AUTOMATIC = ["HEAD", "OPTIONS"];

const KNOWN = Object.values(CALLS)
  .flatMap((operations) => Object.keys(operations))
  .map((call) => {
    const [method = "", path = ""] = call.split(" ");
    return { method, pattern: new RegExp(`^${path.replaceAll(".", "\\.").replace(/\{\w+\}/g, "[^/]+")}$`) };
  });

/** Answers what Next.js would meet with a bare 405 or 500. False for any other request. */
export function refuseUnroutable({ method = "", url = "" }: IncomingMessage, response: ServerResponse): boolean {
  const [path = ""] = url.split("?");
  const refusal = brokenPath(path) ?? wrongMethod(method, path);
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

function wrongMethod(method: string, path: string): Refusal | null {
  const allowed = KNOWN.filter(({ pattern }) => pattern.test(path)).map((call) => call.method);
  if (allowed.length === 0 || [...allowed, ...AUTOMATIC].includes(method)) return null;
  const message = `This path does not take ${method}. Use ${allowed.join(" or ")}.`;
  return new Refusal("wrong_method", message, { Allow: allowed.join(", ") });
}
