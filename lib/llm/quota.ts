import type { RateLimiterAbstract } from "rate-limiter-flexible";
import type { Caller } from "./model";

/** How much of a minute's calls may be spent before a caller gives way. The rest is kept for those after it. */
const SHARES: Record<Caller, number> = { advocate: 0.6, judge: 0.8, planner: 1 };

export type LimiterFactory = (options: {
  keyPrefix: string;
  points: number;
  duration: number;
}) => Pick<RateLimiterAbstract, "penalty" | "reward" | "get" | "set" | "delete">;

/** Takes one call from the quota and gives null, or says why not. It never waits for the next minute. */
export type Quota = (caller: Caller) => Promise<string | null>;

export function createQuota(model: string, callsPerMinute: number, createLimiter: LimiterFactory): Quota {
  const limiter = createLimiter({ keyPrefix: "model", points: callsPerMinute, duration: 60 });
  return async (caller) => {
    try {
      // Counting first and handing back is atomic across instances; looking first would not be.
      const { consumedPoints } = await limiter.penalty(model);
      if (consumedPoints <= Math.ceil(callsPerMinute * SHARES[caller])) return null;
      await limiter.reward(model);
      return "The model's calls for this minute are running out, so rules stepped in. Wait a minute, or raise LLM_CALLS_PER_MINUTE if your plan allows.";
    } catch (error) {
      return `The model's quota could not be counted (${error instanceof Error ? error.name : "unknown error"}). Check that the database is running.`;
    }
  };
}
