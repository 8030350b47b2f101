import type { FakeResponse, FakeServer } from "./server";

/** What a fake model's `reply` can return in place of a JSON value. */
export const FAULTS = {
  minuteQuota: Symbol("429 per minute"),
  dailyQuota: Symbol("429 daily"),
  retired: Symbol("404 retired model"),
  badKey: Symbol("bad key"),
  overloaded: Symbol("503"),
  noParts: Symbol("no parts"),
  safety: Symbol("safety"),
  cutOff: Symbol("cut-off JSON"),
  hang: Symbol("hang"),
};

export type FaultName = keyof typeof FAULTS;
/** `schema` is the JSON schema as the service received it. */
export type ModelCall = { system: string; prompt: string; schema: { properties?: Record<string, unknown> } };
/** Gives a JSON value, one of `FAULTS`, or a promise of either. */
export type Reply = (call: ModelCall) => unknown;
export type FakeModel = FakeServer & { calls: ModelCall[] };

export const RETRY_SECONDS = 21;
export const CUT_OFF_JSON = '{"picks": [{"number": 1, "reason": "A slow';

export function faultResponse(value: unknown, responses: Record<FaultName, FakeResponse>): FakeResponse | null {
  const name = (Object.keys(FAULTS) as FaultName[]).find((fault) => FAULTS[fault] === value);
  return name ? responses[name] : null;
}

/** By the rule of thumb of four characters a token. */
export function tokensIn(...texts: string[]): number {
  return Math.ceil(texts.join("").length / 4);
}
