import { LRUCache } from "lru-cache";

export type CachedResponse = { body: string; expiresAt: number };

/** Keeps good replies only. `get` gives null for one that has expired. */
export type ResponseCache = {
  get(key: string): Promise<CachedResponse | null>;
  set(key: string, response: CachedResponse): Promise<void>;
};

export type LayeredCache = ResponseCache & {
  /** Resolves when all that was set has been written. */
  flushed(): Promise<unknown>;
};

const MEMORY_CHARACTERS = 8_000_000;

/** Holds the latest replies in memory, in front of a lasting cache whose failures are reported and cost no search. */
export function layeredCache(lasting: ResponseCache | undefined, report: (error: unknown) => void): LayeredCache {
  const recent = new LRUCache<string, CachedResponse>({
    maxSize: MEMORY_CHARACTERS,
    sizeCalculation: ({ body }, key) => key.length + body.length,
  });
  let writes: Promise<unknown> = Promise.resolve();
  return {
    flushed: () => writes,
    async get(key) {
      const response = recent.get(key) ?? (await lasting?.get(key).catch((error: unknown) => void report(error)));
      if (!response || response.expiresAt <= Date.now()) return null;
      recent.set(key, response);
      return response;
    },
    async set(key, response) {
      recent.set(key, response);
      // Not awaited: a write can queue behind an import for seconds.
      writes = writes.then(() => lasting?.set(key, response)).catch(report);
    },
  };
}

/** How long Cache-Control allows a reply to be kept. */
export function allowedMs(headers: Headers): number {
  const directives = headers.get("cache-control") ?? "";
  if (/\bno-(?:store|cache)\b/i.test(directives)) return 0;
  return Number(/\bmax-age=(\d+)/i.exec(directives)?.[1] ?? Number.POSITIVE_INFINITY) * 1000;
}
