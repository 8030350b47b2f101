import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { SearchContext } from "../source";
import { Batches } from "./batches";
import { type Budgets, PURPOSES, type Purpose } from "./budget";
import { allowedMs, type ResponseCache } from "./cache";
import { Fault } from "./fault";
import { type Flight, Flights } from "./flights";
import type { Answer, Payer, RequestQueue } from "./request-queue";
import { addressOf } from "./send";
import type { BatchRequest, ServiceRequest, ServiceSpec } from "./spec";

/** Callers who set out together reach a batch this far apart, having read the cache on the way. */
const GATHERING_MS = 30;

/** One outside service, as its client sees it. */
export class Service {
  private readonly flights = new Flights<unknown>();
  private readonly batches = new Batches();

  constructor(
    readonly spec: ServiceSpec,
    readonly queue: RequestQueue,
    private readonly cache: ResponseCache,
    private readonly budgets: Budgets,
  ) {}

  /** Null when the service has no such thing, or the turn's budget has no room for asking. Fails with a `SourceError`. */
  async ask<T>(request: ServiceRequest<T>, context: SearchContext): Promise<T | null> {
    const key = this.keyOf(request);
    const budget = this.budgets.of(context);
    const claim = `${request.purpose} ${key}`;
    if (budget.forgone.has(claim)) return null;

    const cached = await this.cached(key, request);
    // A cached reply is paid for too, or each repeat would go further afield and be as slow as the first.
    const isAffordable = budget.spendOnce(this.spec, request.purpose, key);
    if (cached !== null) return cached;
    const fetch = async (flight: Flight): Promise<T | null> => {
      const answer = await this.queue.call(() => request, flight, this.payer(request, context));
      if (answer) await this.keep(key, request, answer);
      return answer ? answer.value : null;
    };
    const value = isAffordable ? await this.joinFlight(key, request.purpose, context, fetch) : null;
    if (value === null) budget.forgone.add(claim);
    return value;
  }

  /** As `ask`, for up to a batch of items. Each is cached by itself, and the rest share a request with other callers'. */
  async askEach<Item, T>(items: Item[], asked: BatchRequest<Item, T>, context: SearchContext): Promise<(T | null)[]> {
    const { forgone } = this.budgets.of(context);
    const entries = await Promise.all(
      items.map(async (item) => {
        const request = asked.requestFor([item]);
        const key = this.keyOf(request);
        const claim = `${request.purpose} ${key}`;
        await this.batches.landed(key);
        return { item, key, claim, cached: forgone.has(claim) ? null : await this.cached(key, request) };
      }),
    );
    const wanted = entries.filter(({ cached, claim }) => cached === null && !forgone.has(claim));
    const keyed = new Map(wanted.map(({ key, item }) => [key, item]));
    const parts = keyed.size > 0 ? await this.joinBatch(keyed, asked, context) : null;
    if (!parts) for (const { claim } of wanted) forgone.add(claim);
    return entries.map(({ key, cached }) => cached ?? parts?.get(key) ?? null);
  }

  /** Lets a turn follow up only its first few seeds, tags or the like at this service. */
  withinRation(context: SearchContext, heading: string, subject: string, most: number): boolean {
    return this.budgets.of(context).withinRation(`${this.spec.account} ${heading}`, subject, most);
  }

  private keyOf(request: ServiceRequest<unknown>): string {
    return [request.name, addressOf(this.spec, request), JSON.stringify(request.body)].join(" ");
  }

  private async cached<T>(key: string, { schema, keepMs }: ServiceRequest<T>): Promise<T | null> {
    const entry = keepMs > 0 ? await this.cache.get(key) : null;
    // An entry from an earlier version may have another shape.
    return entry && (schema.safeParse(JSON.parse(entry.body)).data ?? null);
  }

  private async keep<T>(key: string, request: ServiceRequest<T>, { value, headers }: Answer<T>): Promise<void> {
    const keepMs = Math.min(request.keepMs, this.spec.directsCaching ? allowedMs(headers) : request.keepMs);
    if (keepMs > 0) await this.cache.set(key, { body: JSON.stringify(value), expiresAt: Date.now() + keepMs });
  }

  /** Each item's part of the reply, by its key. */
  private async joinBatch<Item, T>(
    items: Map<string, Item>,
    { most, requestFor, split }: BatchRequest<Item, T>,
    context: SearchContext,
  ): Promise<Map<string, T> | null> {
    const request = requestFor([]);
    const batch = this.batches.open<Item>(request.name, most - items.size);
    if (!this.budgets.of(context).spendOnce(this.spec, request.purpose, batch.key)) return null;
    for (const [key, item] of items) batch.items.set(key, item);

    return this.joinFlight(batch.key, request.purpose, context, async (flight) => {
      const whole = (): ServiceRequest<T> => requestFor([...batch.items.values()]);
      const payer = this.payer(request, context, () => batch.depart());
      try {
        await sleep(GATHERING_MS);
        const answer = await this.queue.call(whole, flight, payer);
        if (!answer) return null;
        const partOf = split(answer.value);
        const parts = new Map([...batch.items].map(([key, item]) => [key, partOf(item)]));
        for (const [key, value] of parts) await this.keep(key, request, { ...answer, value });
        return parts;
      } finally {
        batch.land();
      }
    });
  }

  private async joinFlight<T>(
    key: string,
    purpose: Purpose,
    context: SearchContext,
    fetch: (flight: Flight) => Promise<T | null>,
  ): Promise<T | null> {
    // A stage's many requests all listen to its one signal, which Node.js would take for a leak.
    setMaxListeners(0, context.signal);
    try {
      // The key names the request, so whoever shares it has the same schema.
      return (await this.flights.join(key, context, fetch)) as T | null;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      if (error.reason === "late" && PURPOSES[purpose].optional) return null;
      throw error.toSourceError(this.spec);
    }
  }

  private payer({ name, purpose }: ServiceRequest<unknown>, context: SearchContext, onSend?: () => void): Payer {
    let sent = 0;
    return {
      affordsRetry: () =>
        this.spec.freeRetries !== undefined || (sent === 1 && this.budgets.of(context).spend(this.spec, purpose)),
      onSend: () => {
        sent++;
        onSend?.();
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
