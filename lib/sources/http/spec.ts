import type { ZodType } from "zod";
import type { Allowance, Purpose } from "./budget";
import type { Fault, ServiceNames } from "./fault";

/** A redirect is never followed. Its body is `{ location }`. */
export type Reply = { status: number; headers: Headers; body: unknown };

/** All that the shared HTTP layer needs to know about one service. */
export type ServiceSpec = ServiceNames &
  Allowance & {
    baseUrl: string;
    /** At most `calls` in any `seconds`, and how long to keep quiet when the service says that it is busy. */
    rate: { calls: number; seconds: number; pauseSeconds: number };
    /** For a service that turns away even well-paced requests: how often to try again, outside the turn's budget. */
    freeRetries?: number;
    /** Sent with every request, and left out of cache keys. */
    credentials?: Record<string, string>;
    /** Its terms ask that Cache-Control be obeyed. */
    directsCaching?: true;
    /** Null for a good reply. */
    faultIn(reply: Reply): Fault | "missing" | null;
  };

export type ServiceRequest<T> = {
  /** For the turn's timeline. */
  name: string;
  path: string;
  query?: Record<string, string | number>;
  /** Makes it a POST. */
  body?: unknown;
  /** Must accept its own output, which is what the cache keeps. */
  schema: ZodType<T>;
  purpose: Purpose;
  /** How long the reply stays good. With 0 the cache is neither read nor written. */
  keepMs: number;
};

/** A request that can ask about many items at once. */
export type BatchRequest<Item, T> = {
  /** How many items one request holds. */
  most: number;
  requestFor(items: Item[]): ServiceRequest<T>;
  /** Reads a reply once, to give each item the reply that it would have got alone. */
  split(reply: T): (item: Item) => T;
};

const HOUR_MS = 3_600_000;
export const KEEP = { never: 0, hours: 6 * HOUR_MS, day: 24 * HOUR_MS, week: 7 * 24 * HOUR_MS };

/** An API's address, whether or not the setting includes its version path. */
export function withVersion(baseUrl: string, version: string): string {
  const base = baseUrl.replace(/\/+$/, "");
  return base.endsWith(version) ? base : base + version;
}
