import { type Provider, SourceError } from "../source";

/** How a fault names its service. */
export type ServiceNames = {
  provider: Provider;
  label: string;
  /** The setting that moves its address. */
  setting: string;
};

/** How each kind of fault is handled, and what it is to the turn. */
const HANDLING = {
  /** The service asked for a pause. */
  busy: { retried: true, tripsBreaker: false, kind: "dropped" },
  /** A server error or a broken connection. */
  passing: { retried: true, tripsBreaker: true, kind: "failed" },
  /** Silence, or a reply that cannot be read. */
  broken: { retried: false, tripsBreaker: true, kind: "failed" },
  /** This one request was turned down. */
  declined: { retried: false, tripsBreaker: false, kind: "failed" },
  /** A key or setting was turned down, so every request will be. */
  barred: { retried: false, tripsBreaker: false, kind: "failed" },
  /** Already on the status line. */
  offline: { retried: false, tripsBreaker: false, kind: "offline" },
  /** It could not have started in time. */
  late: { retried: false, tripsBreaker: false, kind: "dropped" },
} as const;

/** Why a request has no answer. Messages are our own words, never the service's or an address, so no key is in one. */
export class Fault extends Error {
  override readonly name = "Fault";

  constructor(
    readonly reason: keyof typeof HANDLING,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }

  toSourceError({ provider }: ServiceNames): SourceError {
    return new SourceError(provider, HANDLING[this.reason].kind, this.message, { cause: this });
  }
}

export function isRetried(error: unknown): boolean {
  return error instanceof Fault && HANDLING[error.reason].retried;
}

export function tripsBreaker(error: unknown): boolean {
  return error instanceof Fault && HANDLING[error.reason].tripsBreaker;
}

export function busy(label: string): Fault {
  return new Fault("busy", `${label} is getting too many requests. Try again in a moment.`);
}

export function unreachable({ label, setting }: ServiceNames, cause?: unknown): Fault {
  return new Fault("offline", `${label} cannot be reached. Check the network, and ${setting} if it is set.`, { cause });
}

/** What a status means at a service that uses them in the usual way. */
export function faultOfStatus(label: string, status: number): Fault | "missing" | null {
  if (status < 300) return null;
  if (status === 404) return "missing";
  if (status === 429) return busy(label);
  if (status >= 500) return new Fault("passing", `${label} answered with error ${status}. Try again later.`);
  return new Fault("declined", `${label} turned the request down with status ${status}.`);
}
