import { APICallError, NoObjectGeneratedError, NoOutputGeneratedError } from "ai";
import { type ApiError, readApiError } from "./api-error";
import { nextPacificMidnight } from "./pacific-midnight";
import type { Service } from "./provider";

const PAUSE_MS = { settings: 3_600_000, model: 300_000, rate: 60_000, slow: 60_000, unreachable: 30_000 };
const QUOTED_CHARACTERS = 200;

/** Faults of the key or the model, which every instance would meet. They are stored by position: add at the end. */
export const LASTING_FAULTS = ["bad-key", "unknown-model", "no-quota", "daily-quota"] as const;
export type LastingFault = (typeof LASTING_FAULTS)[number];

export type Failure = {
  /** A sentence or two for the listener, with the cure. */
  cause: string;
  /** How long further calls would be pointless; absent when the next one may well succeed. */
  pauseMs?: number;
  /** The trouble ends with the pause, so it takes no answer to prove that. */
  passes?: boolean;
  lasting?: LastingFault;
};

export type Target = Service & { model: string; apiKey?: string };

/** A 200 that holds nothing usable. */
export class UnfinishedAnswer extends Error {
  constructor(readonly finishReason: string) {
    super(`The answer ended with "${finishReason}".`);
  }
}

export function timedOut({ name, cures }: Target, timeoutMs: number): Failure {
  return { cause: `${name} did not answer within ${timeoutMs / 1000} s. ${cures.slow}`, pauseMs: PAUSE_MS.slow };
}

export function lastingFailure(lasting: LastingFault, { name, model, cures }: Target): Failure {
  const failures: Record<LastingFault, Failure> = {
    "bad-key": { cause: `${name} refused the key. ${cures.key}`, pauseMs: PAUSE_MS.settings },
    "unknown-model": { cause: `${name} has no model "${model}". ${cures.model}`, pauseMs: PAUSE_MS.model },
    "no-quota": { cause: `${name} gives this key no quota for "${model}". ${cures.model}`, pauseMs: PAUSE_MS.settings },
    "daily-quota": {
      cause: `${name} has no quota left today. It returns at midnight Pacific time; a paid plan has more.`,
      // The retry delay beside a daily quota is a few seconds, and wrong.
      pauseMs: nextPacificMidnight(Date.now()) - Date.now(),
      passes: true,
    },
  };
  return { ...failures[lasting], lasting };
}

export function diagnose(error: unknown, target: Target): Failure {
  if (APICallError.isInstance(error)) return diagnoseCall(error, target);
  if (error instanceof UnfinishedAnswer || NoObjectGeneratedError.isInstance(error)) {
    return unusable(error.finishReason, target);
  }
  if (NoOutputGeneratedError.isInstance(error)) return unusable(undefined, target);
  const message = error instanceof Error ? error.message : String(error);
  return { cause: `${target.name} could not be asked: ${quote(message, target)}. Check the settings, then try again.` };
}

function diagnoseCall(error: APICallError, target: Target): Failure {
  const { name, cures } = target;
  const status = error.statusCode;
  if (status === undefined) {
    return { cause: `${name} could not be reached. ${cures.address}`, pauseMs: PAUSE_MS.unreachable };
  }
  if (status < 300) return { cause: `${name} sent a reply that could not be read. ${cures.address}` };

  const apiError = readApiError(error);
  if (apiError.badKey) return lastingFailure("bad-key", target);
  if (status === 404) return lastingFailure("unknown-model", target);
  if (status === 429) return overQuota(apiError, target);

  const said = `${status}, ${quote(apiError.message, target)}`;
  if (status < 500) return { cause: `${name} refused the request (${said}). ${cures.model}` };
  return { cause: `${name} is busy or down (${said}). Try again shortly.`, pauseMs: apiError.retryMs ?? undefined };
}

function overQuota({ quota, retryMs }: ApiError, target: Target): Failure {
  if (quota === "none") return lastingFailure("no-quota", target);
  if (quota === "day") return lastingFailure("daily-quota", target);
  const pauseMs = retryMs ?? PAUSE_MS.rate;
  const cause = `${target.name} asked for a pause of ${Math.ceil(pauseMs / 1000)} s. ${target.cures.rate}`;
  return { cause, pauseMs, passes: true };
}

function unusable(finishReason: string | undefined, { name }: Target): Failure {
  if (finishReason === "content-filter")
    return { cause: `${name}'s safety filter blocked the answer. Try other words.` };
  const fault = finishReason === "length" ? "was cut off" : "was not in the form asked for";
  return { cause: `${name}'s answer ${fault}. Try again, or choose another model if that keeps happening.` };
}

/** Others' words can hold the key: servers echo it, and fetch prints a header or address that it rejects. */
function quote(message: string, { apiKey }: Target): string {
  const keyless = apiKey ? message.replaceAll(apiKey.trim(), "[key]") : message;
  const plain = keyless.replace(/https?:\/\/\S+/g, "[address]").replace(/\s+/g, " ");
  return `"${plain.slice(0, QUOTED_CHARACTERS)}"`;
}
