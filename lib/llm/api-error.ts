import type { APICallError } from "ai";
import { z } from "zod";

const detailSchema = z.object({
  reason: z.string().optional(),
  retryDelay: z.string().optional(),
  violations: z.array(z.object({ quotaId: z.string().optional(), quotaValue: z.string().optional() })).default([]),
});
const errorSchema = z.union([
  z.string().transform((message) => ({ message, details: [] })),
  z.object({ message: z.string(), details: z.array(detailSchema).default([]) }),
]);
const bodySchema = z.object({ error: errorSchema });

/** What an HTTP error says, whichever service sent it. */
export type ApiError = {
  message: string;
  badKey: boolean;
  /** The quota that was broken; "none" is a model on which the key has no allowance at all. */
  quota: "none" | "day" | "minute";
  retryMs: number | null;
};

export function readApiError(error: APICallError): ApiError {
  const { message, details } = parseBody(error.responseBody ?? "") ?? { message: error.message, details: [] };
  const violations = details.flatMap((detail) => detail.violations);
  const delay = details.find((detail) => detail.retryDelay)?.retryDelay ?? error.responseHeaders?.["retry-after"];
  // Gemini refuses a wrong key with a 400.
  const badKey =
    [401, 403].includes(error.statusCode ?? 0) || details.some(({ reason }) => reason === "API_KEY_INVALID");
  return { message, badKey, quota: brokenQuota(violations), retryMs: delay ? millisecondsOf(delay) : null };
}

/** Null for a body of any other kind, such as a proxy's HTML page. */
function parseBody(body: string): z.infer<typeof errorSchema> | null {
  try {
    // Gemini sometimes wraps the body in an array.
    return bodySchema.parse([JSON.parse(body)].flat()[0]).error;
  } catch {
    return null;
  }
}

function brokenQuota(violations: z.infer<typeof detailSchema>["violations"]): ApiError["quota"] {
  if (violations.some(({ quotaValue }) => quotaValue === "0")) return "none";
  return violations.some(({ quotaId }) => quotaId?.includes("PerDay")) ? "day" : "minute";
}

/** RetryInfo gives "21s"; Retry-After gives seconds or a date. */
function millisecondsOf(delay: string): number | null {
  const ms = /^\d/.test(delay) ? Number.parseFloat(delay) * 1000 : Date.parse(delay) - Date.now();
  return ms > 0 ? ms : null;
}
