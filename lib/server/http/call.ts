import type { App } from "../app";

export type Call = {
  app: App;
  request: Request;
  params: Record<string, string | string[]>;
  /** Added to the response. */
  headers: Headers;
};

/** Who may call a route. It throws a `Refusal`, or gives the handler what the caller has a right to. */
export type Access<Granted> = (call: Call) => Promise<Granted>;
