import type { ZodType } from "zod";
import { Refusal } from "../refusal";

const MAX_BODY_KB = 64;
const BODY_TOO_LARGE = `A request may be ${MAX_BODY_KB} kB at most. Shorten it and send it again.`;

export function checked<T>(schema: ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const problems = result.error.issues.slice(0, 3).map(({ path, message }) =>
    // The contracts' own messages are whole sentences. Zod's need the field's name.
    message.endsWith(".") ? message : `${path.join(".") || "The request"}: ${message}.`,
  );
  throw new Refusal("invalid_request", problems.join(" "));
}

export async function readJson(request: Request): Promise<unknown> {
  const text = await new Response(request.body?.pipeThrough(limitedTo(MAX_BODY_KB * 1024, BODY_TOO_LARGE))).text();
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal("invalid_request", "The request's body is not JSON. Send a JSON object.");
  }
}

/** Counts what arrives, since Content-Length may be missing or wrong. */
export function limitedTo(maxBytes: number, message: string): TransformStream<Uint8Array, Uint8Array> {
  let bytes = 0;
  return new TransformStream({
    transform(chunk, controller): void {
      bytes += chunk.byteLength;
      if (bytes > maxBytes) throw new Refusal("too_large", message);
      controller.enqueue(chunk);
    },
  });
}
