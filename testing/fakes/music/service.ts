import { type FakeHandler, type FakeOptions, type FakeResponse, type FakeServer, startFakeServer } from "../server";

export type FakeService = FakeServer & {
  /** How many requests broke the service's rate limit. */
  refused: number;
  /** Answers in the service's place while it is set, except where it gives undefined. */
  override: ((...request: Parameters<FakeHandler>) => FakeResponse | undefined) | null;
};

/** At most `calls` in any `ms`. */
type Limit = { calls: number; ms: number; refusal: FakeResponse };

export async function startFakeService(
  handler: FakeHandler,
  limit: Limit | null,
  options: FakeOptions,
): Promise<FakeService> {
  const server = await startFakeServer((request) => {
    const recent = server.requests.filter(({ at }) => limit && request.at - at < limit.ms);
    if (limit && recent.length > limit.calls) {
      service.refused++;
      return limit.refusal;
    }
    return service.override?.(request) ?? handler(request);
  }, options);
  const service: FakeService = { ...server, refused: 0, override: null };
  return service;
}
