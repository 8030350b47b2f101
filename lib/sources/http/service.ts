import { setMaxListeners } from "node:events";
import type { SearchContext } from "../source";
import { type Budgets, PURPOSES } from "./budget";
import { allowedMs, type ResponseCache } from "./cache";
import { Fault } from "./fault";
import { type Flight, Flights } from "./flights";
import type { Payer, RequestQueue } from "./request-queue";
import { addressOf } from "./send";
import type { ServiceRequest, ServiceSpec } from "./spec";

/** One outside service, as its client sees it. */
export class Service {
  private readonly flights = new Flights<unknown>();

  constructor(
    readonly spec: ServiceSpec,
    readonly queue: RequestQueue,
    private readonly cache: ResponseCache,
    private readonly budgets: Budgets,
  ) {}

  /** Null when the service has no such thing, or the turn's budget has no room for asking. Fails with a `SourceError`. */
  async ask<T>(request: ServiceRequest<T>, context: SearchContext): Promise<T | null> {
    const key = [request.name, addressOf(this.spec, request), JSON.stringify(request.body)].join(" ");
    const budget = this.budgets.of(context);
    const claim = `${request.purpose} ${key}`;
    if (budget.forgone.has(claim)) return null;

    const cached = await this.cached(key, request);
    // A cached reply is paid for too, or each repeat would go further afield and be as slow as the first.
    const isAffordable = budget.spendOnce(this.spec, request.purpose, key);
    if (cached !== null) return cached;
    const value = isAffordable ? await this.joinFlight(key, request, context) : null;
    if (value === null) budget.forgone.add(claim);
    return value;
  }

  /** Lets a turn follow up only its first few seeds, tags or the like at this service. */
  withinRation(context: SearchContext, heading: string, subject: string, most: number): boolean {
    return this.budgets.of(context).withinRation(`${this.spec.account} ${heading}`, subject, most);
  }

  private async cached<T>(key: string, { schema, keepMs }: ServiceRequest<T>): Promise<T | null> {
    const entry = keepMs > 0 ? await this.cache.get(key) : null;
    // An entry from an earlier version may have another shape.
    return entry && (schema.safeParse(JSON.parse(entry.body)).data ?? null);
  }

  private async joinFlight<T>(key: string, request: ServiceRequest<T>, context: SearchContext): Promise<T | null> {
    // A stage's many requests all listen to its one signal, which Node.js would take for a leak.
    setMaxListeners(0, context.signal);
    try {
      // The key names the request, so whoever shares it has the same schema.
      return (await this.flights.join(key, context, (flight) => this.fetch(key, request, flight, context))) as T | null;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      if (error.reason === "late" && PURPOSES[request.purpose].optional) return null;
      throw error.toSourceError(this.spec);
    }
  }

  private async fetch<T>(
    key: string,
    request: ServiceRequest<T>,
    flight: Flight,
    context: SearchContext,
  ): Promise<T | null> {
    const answer = await this.queue.call(request, flight, this.payer(request, context));
    if (!answer) return null;
    const keepMs = Math.min(request.keepMs, this.spec.directsCaching ? allowedMs(answer.headers) : request.keepMs);
    if (keepMs > 0) await this.cache.set(key, { body: JSON.stringify(answer.value), expiresAt: Date.now() + keepMs });
    return answer.value;
  }

  private payer({ name, purpose }: ServiceRequest<unknown>, context: SearchContext): Payer {
    let sent = 0;
    return {
      affordsRetry: () => sent === 1 && this.budgets.of(context).spend(this.spec, purpose),
      onSend: () => {
        sent++;
        return recordCall(`${this.spec.label} ${name}`, context);
      },
    };
  }
}

/** Tells the turn of a request once: when it ends, or when the turn stops waiting for it. */
function recordCall(name: string, { signal, onCall }: SearchContext): (failure: string | null) => void {
  const startedAt = Date.now();
  const calledOff = (): void => onCall({ name, startedAt, failure: "The search moved on before the answer came." });
  signal.addEventListener("abort", calledOff);
  return (failure) => {
    signal.removeEventListener("abort", calledOff);
    if (!signal.aborted) onCall({ name, startedAt, failure });
  };
}
