import { diagnose, type Failure, type Target, timedOut } from "./failure";

type Outcome<T> = { ok: true; value: T } | { ok: false; failure: Failure };

/** Gives calls to one service a time limit, and remembers a failure that the next call would only repeat. */
export class Breaker {
  private outage: (Failure & { until: number }) | null = null;

  constructor(
    private readonly target: Target,
    private readonly timeoutMs: number,
  ) {}

  /** Why no call should be made now, or null. */
  paused(): string | null {
    return this.outage && this.pauseLeft() > 0 ? this.outage.cause : null;
  }

  /** In milliseconds. */
  pauseLeft(): number {
    return Math.max(0, (this.outage?.until ?? 0) - Date.now());
  }

  /** Outlasts the pause: a wrong key is still wrong until a call shows otherwise. */
  problem(): string | null {
    return this.outage?.passes ? this.paused() : (this.outage?.cause ?? null);
  }

  /** Rejects only when `signal` aborts. */
  async attempt<T>(call: (signal: AbortSignal) => Promise<T>, signal?: AbortSignal): Promise<Outcome<T>> {
    const timeout = AbortSignal.timeout(this.timeoutMs);
    try {
      const value = await call(signal ? AbortSignal.any([signal, timeout]) : timeout);
      // A call that set out before the pause began says nothing about it.
      if (!this.paused()) this.outage = null;
      return { ok: true, value };
    } catch (error) {
      signal?.throwIfAborted();
      const failure = timeout.aborted ? timedOut(this.target, this.timeoutMs) : diagnose(error, this.target);
      this.remember(failure);
      return { ok: false, failure };
    }
  }

  /** Of two pauses, the longer stands. */
  remember(failure: Failure): void {
    if (failure.pauseMs === undefined) return;
    const until = Date.now() + failure.pauseMs;
    if (until > (this.outage?.until ?? 0)) this.outage = { ...failure, until };
  }
}
