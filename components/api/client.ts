import { parse as parseDisposition } from "content-disposition";
import type { z } from "zod";
import { errorSchema } from "@/lib/contracts/api";

export class ApiError extends Error {
  constructor(
    message: string,
    /** Null when the server was not reached. */
    readonly status: number | null,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }

  /** The server understood and said no, so asking again unchanged will not help. */
  get refused(): boolean {
    return this.status !== null && this.status < 500 && this.status !== 429;
  }
}

type Options = Omit<RequestInit, "headers"> & { json?: unknown; headers?: Record<string, string> };

/** Calls the app's own API. Any failure is an `ApiError` whose message can be shown as it is. */
export async function request(path: string, { json, ...init }: Options = {}): Promise<Response> {
  const body = json !== undefined && {
    body: JSON.stringify(json),
    headers: { "Content-Type": "application/json", ...init.headers },
  };
  const response = await fetch(path, { ...init, ...body }).catch((cause: unknown) => {
    throw new ApiError("BeatDebate cannot be reached. Check your connection and that it is running.", null, { cause });
  });
  if (response.ok) return response;
  const isJson = response.headers.get("Content-Type")?.includes("json");
  throw failureOf(response.status, isJson ? await response.json() : null);
}

export async function requestJson<Reply>(path: string, schema: z.ZodType<Reply>, options?: Options): Promise<Reply> {
  const reply = schema.safeParse(await (await request(path, options)).json());
  if (reply.success) return reply.data;
  throw new Error("This page is out of step with the server. Reload it.", { cause: reply.error });
}

/** The error for a reply that was not a success. `body` is its JSON, if it had any. */
export function failureOf(status: number, body: unknown): ApiError {
  const message = errorSchema.safeParse(body).data?.error.message;
  return new ApiError(message ?? `The server answered ${status}. Try again in a moment.`, status);
}

/** Saves a file under the name that the server gives. It is fetched first, so that a failure is shown and not saved. */
export async function download(path: string): Promise<void> {
  const response = await request(path);
  const { filename = "" } = parseDisposition(response.headers.get("Content-Disposition") ?? "attachment").parameters;
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  URL.revokeObjectURL(href);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
