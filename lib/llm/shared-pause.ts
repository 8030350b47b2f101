import { createHash } from "node:crypto";
import { type Failure, LASTING_FAULTS, lastingFailure, type Target } from "./failure";
import type { LimiterFactory } from "./quota";

export type SharedPause = {
  /** What another instance has found, with the time that is left of its pause. */
  read(): Promise<Failure | null>;
  announce(failure: Failure): Promise<void>;
};

/** Sharing only saves calls. A lost database is reported by the turn, which cannot be stored. */
const goOnAlone = (): null => null;

/**
 * Tells the other instances of a lasting fault. The limiter's record holds the fault's position as its points, and
 * expires with the pause. Another address, key or model has a record of its own.
 */
export function sharePause(target: Target, baseUrl: string | undefined, createLimiter: LimiterFactory): SharedPause {
  const limiter = createLimiter({ keyPrefix: "model-pause", points: LASTING_FAULTS.length, duration: 0 });
  const identity = JSON.stringify([baseUrl, target.apiKey, target.model]);
  const key = createHash("sha256").update(identity).digest("hex");
  // A restart ends the pause, since the same key may have been given a paid plan.
  const lifted = limiter.delete(key).catch(goOnAlone);

  return {
    async read() {
      await lifted;
      const record = await limiter.get(key).catch(goOnAlone);
      const fault = record && LASTING_FAULTS[record.consumedPoints];
      return fault ? { ...lastingFailure(fault, target), pauseMs: record.msBeforeNext } : null;
    },
    async announce({ lasting, pauseMs }) {
      if (lasting && pauseMs) await limiter.set(key, LASTING_FAULTS.indexOf(lasting), pauseMs / 1000).catch(goOnAlone);
    },
  };
}
