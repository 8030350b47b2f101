import type { RateLimiterAbstract, RateLimiterRes } from "rate-limiter-flexible";
import type { Limiters } from "@/lib/store/limiters";
import { hashOf } from "@/lib/store/secrets";
import { Refusal } from "../refusal";
import type { Settings } from "../settings";
import { clientAddress } from "./address";
import { bearerToken } from "./bearer";
import { LISTENER_COOKIE } from "./cookie";

/** Requests a minute. An address may be a whole office's. docs/deployment.md states these figures. */
export const LIMITS = {
  general: { what: "requests", listener: 1200, address: 6000 },
  turns: { what: "messages", listener: 120, address: 1200 },
  mcp: { what: "MCP calls", listener: 300, address: 1200 },
  media: { what: "requests for covers and previews", listener: 600, address: 3000 },
  uploads: { what: "imports", listener: 60, address: 120 },
  erasures: { what: "requests to delete everything", listener: 10, address: 10 },
  signIn: { what: "attempts to sign in", listener: 30, address: 30 },
} as const;

export type LimitName = keyof typeof LIMITS;
type Scope = "listener" | "address";

const WINDOW_SECONDS = 60;
/** Any of a request's cookies may be this instance's, so each is counted. With more, the address is one listener. */
const MOST_CREDENTIALS = 8;

/** Needs no look-up of who is calling, so a refusal costs next to nothing. */
export class RequestLimits {
  private readonly limiters = new Map<string, RateLimiterAbstract>();

  constructor(
    private readonly settings: Pick<Settings, "rateLimit" | "trustProxy">,
    private readonly createLimiter: Limiters,
  ) {}

  /** Counts the request, and gives a refusal when it is one too many. */
  async count(request: Request, name: LimitName): Promise<Refusal | null> {
    if (!this.settings.rateLimit) return null;
    const token = bearerToken(request.headers);
    const credentials = [...LISTENER_COOKIE.values(request.headers), ...(token ? [token] : [])];
    const keys = credentials.length > MOST_CREDENTIALS ? [this.addressKey(request)] : credentials.map(hashOf);
    return (
      (token ? await this.lockedOut(request) : null) ??
      (await this.take(name, "address", this.addressKey(request))) ??
      (await Promise.all(keys.map((key) => this.take(name, "listener", key)))).find(Boolean) ??
      null
    );
  }

  /** A wrong bearer token is an attempt to sign in, whichever route it was tried on. */
  async noteUnauthorized(request: Request): Promise<void> {
    if (!this.settings.rateLimit || !bearerToken(request.headers)) return;
    await this.limiter("signIn", "address").penalty(this.addressKey(request));
  }

  private async lockedOut(request: Request): Promise<Refusal | null> {
    const attempts = await this.limiter("signIn", "address").get(this.addressKey(request));
    return attempts?.remainingPoints === 0 ? tooMany("signIn", "address", attempts) : null;
  }

  private async take(name: LimitName, scope: Scope, key: string): Promise<Refusal | null> {
    try {
      await this.limiter(name, scope).consume(key);
      return null;
    } catch (outcome) {
      if (outcome instanceof Error) throw outcome;
      return tooMany(name, scope, outcome as RateLimiterRes);
    }
  }

  private addressKey({ headers }: Request): string {
    return hashOf(clientAddress(headers, this.settings.trustProxy));
  }

  private limiter(name: LimitName, scope: Scope): RateLimiterAbstract {
    const [keyPrefix, points] = [`${name}-${scope}`, LIMITS[name][scope]];
    // Once a caller is over the limit, the database is spared the counting.
    const options = { keyPrefix, points, duration: WINDOW_SECONDS, inMemoryBlockOnConsumed: points + 1 };
    const limiter = this.limiters.get(keyPrefix) ?? this.createLimiter(options);
    this.limiters.set(keyPrefix, limiter);
    return limiter;
  }
}

function tooMany(name: LimitName, scope: Scope, { msBeforeNext }: RateLimiterRes): Refusal {
  const seconds = Math.max(1, Math.ceil(msBeforeNext / 1000));
  const { what, [scope]: most } = LIMITS[name];
  const message = `Too many ${what}: one ${scope} may send ${most} a minute. Try again in ${seconds} s.`;
  return new Refusal("rate_limited", message, { "Retry-After": String(seconds) });
}
