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
    return { method, pattern: new RegExp(`^${path.replaceAll(".", "\\.").replace(/\{\w+\}/g, "[^/?]+")}(\\?|$)`) };
  });

/** Answers a known path's unknown method, to which Next.js would send a 405 with no body. False for any other request. */
export function refuseWrongMethod({ method = "", url = "" }: IncomingMessage, response: ServerResponse): boolean {
  const allowed = KNOWN.filter(({ pattern }) => pattern.test(url)).map((call) => call.method);
  if (allowed.length === 0 || [...allowed, ...AUTOMATIC].includes(method)) return false;
  const refusal = new Refusal("wrong_method", `This path does not take ${method}. Use ${allowed.join(" or ")}.`);
  response.writeHead(refusal.status, { ...API_HEADERS, Allow: allowed.join(", "), "Content-Type": "application/json" });
  response.end(JSON.stringify(refusal.body));
  return true;
}
