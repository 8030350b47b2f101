import { setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";
import { type RateLimiterAbstract, RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import type { ServiceSpec } from "./spec";

/** Makes a limiter. One that keeps its counts in a database lets several instances share a service's limit. */
export type LimiterFactory = (options: {
  keyPrefix: string;
  points: number;
  duration: number;
}) => Pick<RateLimiterAbstract, "consume" | "block">;

export const memoryLimiter: LimiterFactory = (options) => new RateLimiterMemory(options);

export type Waiter = { priority: number; signal: AbortSignal; latestStart(): number };

/**
 * Keeps to a rate over every sliding window. The limiter's own windows are fixed, which allows twice the rate
 * across an edge, so the rate is cut into slots that are each good for one call a window and are taken in turn.
 */
export class Pacer {
  private readonly queue = new PQueue({ concurrency: 1 });
  private readonly slots: ReturnType<LimiterFactory>;
  private next = 0;

  constructor(
    account: string,
    private readonly rate: ServiceSpec["rate"],
    createLimiter: LimiterFactory,
  ) {
    this.slots = createLimiter({ keyPrefix: `source-${account}`, points: 1, duration: rate.seconds });
  }

  /** Waits for a slot. False, and at once, when the next one comes too late. */
  admit({ priority, signal, latestStart }: Waiter): Promise<boolean> {
    const wait = async (): Promise<boolean> => {
      for (let ms = await this.take(); ms > 0; ms = await this.take()) {
        if (Date.now() + ms > latestStart()) return false;
        await sleep(ms, undefined, { signal });
      }
      return true;
    };
    return this.queue.add(wait, { priority, signal });
  }

  /** Holds up the whole queue, since slots are taken in order. */
  async pause(seconds = this.rate.pauseSeconds): Promise<void> {
    await this.slots.block(this.next, Math.max(seconds, this.rate.seconds));
  }

  /** 0 when the slot was taken, else the milliseconds until it is free. */
  private async take(): Promise<number> {
    const slot = this.next;
    try {
      await this.slots.consume(slot);
      this.next = (slot + 1) % this.rate.calls;
      return 0;
    } catch (refusal) {
      if (refusal instanceof RateLimiterRes) return Math.max(1, refusal.msBeforeNext);
      throw refusal;
    }
  }
}
