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

/** A request reaches the service a little after it has left. */
const TRAVEL_SECONDS = 0.1;

/** Leave to send one request. */
export type Slot = { answered(): Promise<void> };
export type Waiter = { priority: number; signal: AbortSignal; latestStart(): number };

/**
 * Keeps to a rate over every sliding window. The limiter's own windows are fixed, which allows twice the rate
 * across an edge, so the rate is cut into slots that are each good for one call a window and are taken in turn.
 */
export class Pacer {
  private readonly queue = new PQueue({ concurrency: 1 });
  private readonly slots: ReturnType<LimiterFactory>;
  private next = 0;
  private pausedUntil = 0;

  constructor(
    account: string,
    private readonly rate: ServiceSpec["rate"],
    createLimiter: LimiterFactory,
  ) {
    this.slots = createLimiter({ keyPrefix: `source-${account}`, points: 1, duration: rate.seconds + TRAVEL_SECONDS });
  }

  /** Waits for a slot. Null, and at once, when the next one comes too late. */
  admit({ priority, signal, latestStart }: Waiter): Promise<Slot | null> {
    const wait = async (): Promise<Slot | null> => {
      const slot = this.next;
      for (let ms = await this.take(slot); ms > 0; ms = await this.take(slot)) {
        if (Date.now() + ms > latestStart()) return null;
        await sleep(ms, undefined, { signal });
      }
      const takenAt = Date.now();
      return { answered: () => this.restart(slot, takenAt) };
    };
    return this.queue.add(wait, { priority, signal });
  }

  /** Holds up the whole queue, since slots are taken in order. */
  async pause(seconds = this.rate.pauseSeconds): Promise<void> {
    const pause = Math.max(seconds, this.rate.seconds);
    this.pausedUntil = Date.now() + pause * 1000;
    await this.slots.block(this.next, pause);
  }

  /** A handshake or a busy process can hold a request up. Only its reply proves that it has arrived and been counted. */
  private async restart(slot: number, takenAt: number): Promise<void> {
    const now = Date.now();
    const isStillHeld = now - takenAt < (this.rate.seconds + TRAVEL_SECONDS) * 1000;
    if (isStillHeld && now >= this.pausedUntil) await this.slots.block(slot, this.rate.seconds);
  }

  /** 0 when the slot was taken, else the milliseconds until it is free. */
  private async take(slot: number): Promise<number> {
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
