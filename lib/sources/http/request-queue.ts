import {
  BrokenCircuitError,
  type CircuitBreakerPolicy,
  CircuitState,
  ConsecutiveBreaker,
  circuitBreaker,
  ExponentialBackoff,
  handleWhen,
  retry,
} from "cockatiel";
import { PURPOSES } from "./budget";
import { busy, Fault, isRetried, tripsBreaker } from "./fault";
import type { Flight } from "./flights";
import type { Pacer } from "./pacer";
import { Reachability } from "./reachability";
import { type SendOptions, send } from "./send";
import type { ServiceRequest, ServiceSpec } from "./spec";

export type QueueOptions = SendOptions & {
  /** How long a failing or unreachable service is left alone. */
  restMs: number;
  report(error: unknown): void;
};

/** The dealings of the turn that started a request. */
export type Payer = {
  affordsRetry(): boolean;
  /** Gives the function to tell how the exchange ended. */
  onSend(): (failure: string | null) => void;
};

export type Answer<T> = { value: T; headers: Headers };

const FAILURES_BEFORE_REST = 3;
/** A refusal can end at the service, as when a subscription is renewed. */
const BARRED_MS = 3_600_000;
/** A request sent later than this before the deadline would hardly be answered in time. */
const ANSWER_MS = 300;

/** The connection to one service: paced, retried, and left alone while it is failing or out of reach. */
export class RequestQueue {
  private readonly reachability: Reachability;
  private readonly breaker: CircuitBreakerPolicy;
  private bar = { message: "", until: 0 };

  constructor(
    private readonly spec: ServiceSpec,
    private readonly pacer: Pacer,
    private readonly options: QueueOptions,
  ) {
    this.reachability = new Reachability(spec, options.restMs);
    this.breaker = circuitBreaker(handleWhen(tripsBreaker), {
      halfOpenAfter: options.restMs,
      breaker: new ConsecutiveBreaker(FAILURES_BEFORE_REST),
    });
  }

  /** What keeps the service from answering at present. */
  get problem(): Fault | null {
    if (this.barred) return new Fault("barred", this.barred);
    if (this.reachability.lost.aborted) return this.reachability.lost.reason;
    return this.breaker.state === CircuitState.Closed ? null : this.resting();
  }

  private get barred(): string | null {
    return Date.now() < this.bar.until ? this.bar.message : null;
  }

  /** Null when the service has no such thing. The request is read again as it is sent, since a batch grows as it waits. */
  async call<T>(request: () => ServiceRequest<T>, flight: Flight, payer: Payer): Promise<Answer<T> | null> {
    if (this.barred) throw new Fault("offline", this.barred);
    const { lost } = this.reachability;
    if (lost.aborted && this.reachability.claimRecheck()) this.recheck(request());
    lost.throwIfAborted();

    const retrying = retry(
      handleWhen((error) => isRetried(error) && payer.affordsRetry()),
      { maxAttempts: this.spec.freeRetries ?? 1, backoff: new ExponentialBackoff({ initialDelay: 100 }) },
    );
    const attempts = (): Promise<Answer<T> | null> =>
      retrying.execute(async ({ attempt }) => {
        // A retry is worth sending to the last: if this stage cannot use its reply, the next finds it cached.
        const latestStart = (): number => flight.deadline() - (attempt === 0 ? ANSWER_MS : 0);
        const { priority } = PURPOSES[request().purpose];
        const slot = await this.pacer.admit({
          priority,
          latestStart,
          signal: AbortSignal.any([flight.deserted, lost]),
        });
        if (!slot) throw new Fault("late", busy(this.spec.label).message);
        return this.exchange(request(), payer.onSend()).finally(slot.answered);
      }, flight.deserted);
    return this.breaker.execute(attempts).catch((error: unknown) => {
      throw error instanceof BrokenCircuitError ? this.resting() : error;
    });
  }

  /** Once sent, a request runs its course: the reply is worth caching, and silence has to reach the breaker. */
  private async exchange<T>(
    request: ServiceRequest<T>,
    ended: (failure: string | null) => void,
  ): Promise<Answer<T> | null> {
    try {
      const answer = await this.read(request);
      ended(null);
      return answer;
    } catch (error) {
      if (error instanceof Fault) ended(error.message);
      throw error;
    }
  }

  private async read<T>(request: ServiceRequest<T>): Promise<Answer<T> | null> {
    const reply = await this.reachability.watch(send(this.spec, request, this.options));
    const fault = this.spec.faultIn(reply);
    const asksForPause = fault instanceof Fault && fault.reason === "busy";
    if (asksForPause) await this.pacer.pause(pauseIn(reply.headers));
    if (fault === "missing") return null;
    if (fault?.reason === "barred") this.bar = { message: fault.message, until: Date.now() + BARRED_MS };
    if (fault) throw fault;

    const { success, data, error } = request.schema.safeParse(reply.body);
    if (success) return { value: data, headers: reply.headers };
    const { label, setting } = this.spec;
    throw new Fault("broken", `${label} sent a reply that cannot be read. Check ${setting} if it is set.`, {
      cause: error,
    });
  }

  /** Looks for the network in the background, so that no turn waits for the outcome. */
  private recheck(request: ServiceRequest<unknown>): void {
    const { closed, report } = this.options;
    this.pacer
      .admit({ priority: 0, signal: closed, latestStart: () => 0 })
      .then(async (slot) => slot && this.reachability.watch(send(this.spec, request, this.options)))
      .catch((error: unknown) => error instanceof Fault || closed.aborted || report(error));
  }

  private resting(): Fault {
    return new Fault("broken", `${this.spec.label} keeps failing, so it is left alone for a little while.`);
  }
}

function pauseIn(headers: Headers): number | undefined {
  return Number(headers.get("retry-after") ?? headers.get("x-ratelimit-reset-in")) || undefined;
}
