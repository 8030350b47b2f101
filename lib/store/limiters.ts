import { type RateLimiterAbstract, RateLimiterMemory, RateLimiterPrisma } from "rate-limiter-flexible";
import type { Database } from "./database";

/** `duration` is in seconds. */
export type LimiterOptions = { keyPrefix: string; points: number; duration: number; inMemoryBlockOnConsumed?: number };
export type Limiters = (options: LimiterOptions) => RateLimiterAbstract;

export const ownLimiters: Limiters = (options) => new RateLimiterMemory(options);

/** Every instance on the database adds to the same counts. */
export function sharedLimiters(database: Database): Limiters {
  return (options) => new RateLimiterPrisma({ ...options, storeClient: database, tableName: "rateLimit" });
}
