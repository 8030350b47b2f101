import { allOf } from "@/lib/music/prose";
import { Budgets } from "./budget";
import { type LayeredCache, layeredCache, type ResponseCache } from "./cache";
import { type LimiterFactory, memoryLimiter, Pacer } from "./pacer";
import { RequestQueue } from "./request-queue";
import { userAgentOf } from "./send";
import { Service } from "./service";
import type { ServiceSpec } from "./spec";

export type GatewayOptions = {
  /** Outlasts the process. Without one, replies are kept in memory alone. */
  cache?: ResponseCache;
  createLimiter?: LimiterFactory;
  /** How a service can reach whoever runs this. */
  contact?: string;
  timeoutMs?: number;
  /** How long a failing or unreachable service is left alone. */
  restMs?: number;
  /** Told of an error that cost no search, such as the cache's. */
  report(error: unknown): void;
};

/** The way out to every music service. A process has one, so that all its listeners share each limit. */
export class Gateway {
  private readonly services: Service[] = [];
  private readonly pacers = new Map<string, Pacer>();
  private readonly budgets = new Budgets();
  private readonly closing = new AbortController();
  private readonly cache: LayeredCache;

  constructor(private readonly options: GatewayOptions) {
    this.cache = layeredCache(options.cache, options.report);
  }

  open(spec: ServiceSpec): Service {
    const { createLimiter = memoryLimiter, timeoutMs = 4000, restMs = 30_000, contact, report } = this.options;
    const pacer = this.pacers.get(spec.account) ?? new Pacer(spec.account, spec.rate, createLimiter);
    this.pacers.set(spec.account, pacer);
    const userAgent = userAgentOf(contact);
    const queue = new RequestQueue(spec, pacer, { userAgent, timeoutMs, restMs, report, closed: this.closing.signal });
    const service = new Service(spec, queue, this.cache, this.budgets);
    this.services.push(service);
    return service;
  }

  /** What is wrong at present, for the status line. However many services are out of reach, that is one sentence. */
  problems(): string[] {
    const faults = this.services.flatMap(({ spec, queue: { problem } }) => (problem ? [{ spec, problem }] : []));
    const offline = new Set(faults.flatMap(({ spec, problem }) => (problem.reason === "offline" ? spec.label : [])));
    const others = faults.flatMap(({ problem }) => (problem.reason === "offline" ? [] : problem.message));
    const outage = `${allOf([...offline])} cannot be reached. Answers come from the other sources until the network is back.`;
    return [...new Set(offline.size > 0 ? [outage, ...others] : others)];
  }

  /** Calls off what is still under way, and lets the cache finish writing. */
  async close(): Promise<void> {
    this.closing.abort();
    await this.cache.flushed();
  }
}
