import { connect } from "node:net";
import { Fault, unreachable } from "./fault";
import type { ServiceSpec } from "./spec";

const CONNECT_MS = 900;
/** How long a reply vouches for the network. */
const TRUSTED_MS = 60_000;

/** Knows whether a service's host can be reached at all. */
export class Reachability {
  private outage = new AbortController();
  private heardAt = Number.NEGATIVE_INFINITY;
  private triedAt = 0;

  constructor(
    private readonly spec: ServiceSpec,
    private readonly recheckMs: number,
  ) {}

  /** Aborted, with the fault as its reason, while the host is out of reach. */
  get lost(): AbortSignal {
    return this.outage.signal;
  }

  /** True once in each interval. */
  claimRecheck(): boolean {
    if (Date.now() - this.triedAt < this.recheckMs) return false;
    this.triedAt = Date.now();
    return true;
  }

  /** Learns from an exchange, and gives up on it within a second when the network swallows connections. */
  async watch<T>(exchange: Promise<T>): Promise<T> {
    const heard = exchange.then((reply) => {
      this.heardAt = Date.now();
      if (this.lost.aborted) this.outage = new AbortController();
      return reply;
    });
    try {
      return await (Date.now() - this.heardAt < TRUSTED_MS ? heard : this.unlessNoRoute(heard));
    } catch (error) {
      if (error instanceof Fault && error.reason === "offline") {
        this.triedAt = Date.now();
        this.outage.abort(error);
      }
      throw error;
    }
  }

  /** fetch cannot tell a slow service from a dead network, but a bare connection beside it can. */
  private unlessNoRoute<T>(exchange: Promise<T>): Promise<T> {
    const { hostname, port, protocol } = new URL(this.spec.baseUrl);
    return new Promise((resolve, reject) => {
      let cause: unknown;
      const timer = setTimeout(() => {
        stop();
        reject(unreachable(this.spec, cause));
      }, CONNECT_MS);
      const socket = connect(Number(port) || (protocol === "https:" ? 443 : 80), hostname.replace(/[[\]]/g, ""), stop);
      // Not decisive yet: the request itself may be getting through a proxy.
      socket.on("error", (error) => {
        cause = error;
      });
      function stop(): void {
        clearTimeout(timer);
        socket.destroy();
      }
      exchange.then(resolve, reject).finally(stop);
    });
  }
}
