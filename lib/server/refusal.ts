import { isSourceError } from "@/lib/sources/source";
import { isIncompleteErasure, isMissingRow, isStorageFailure } from "@/lib/store/failures";

const STATUS = {
  invalid_request: 400,
  unauthorized: 401,
  foreign_host: 403,
  foreign_origin: 403,
  not_invited: 403,
  read_only: 403,
  not_found: 404,
  wrong_method: 405,
  conflict: 409,
  too_large: 413,
  key_reused: 422,
  rate_limited: 429,
  internal: 500,
  source_failed: 502,
  storage_failed: 503,
} as const;

/** An error whose message is meant for the caller. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly status: number;

  constructor(
    readonly code: keyof typeof STATUS,
    message: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
    this.status = STATUS[code];
  }

  get body(): { error: { code: string; message: string } } {
    return { error: { code: this.code, message: this.message } };
  }

  toResponse(): Response {
    return Response.json(this.body, { status: this.status, headers: this.headers });
  }
}

export function noSuchSession(): Refusal {
  return new Refusal(
    "not_found",
    "This conversation does not exist or is private. Check the link, or start a new one.",
  );
}

/** What the caller may be told of any error. */
export function refusalFor(error: unknown): Refusal {
  if (isRefusal(error)) return error;
  if (isSourceError(error)) return new Refusal("source_failed", error.message);
  if (isMissingRow(error)) return noSuchSession();
  if (isIncompleteErasure(error)) {
    return new Refusal(
      "storage_failed",
      "It is deleted, but traces may remain in a file on the server. Tell the host: the server's log names the file.",
    );
  }
  if (isStorageFailure(error)) {
    return new Refusal(
      "storage_failed",
      "The database could not be read or written. Check that it is reachable and its disk has room, then try again.",
    );
  }
  return new Refusal("internal", "Something went wrong on the server. Try again; the server's log has the cause.");
}

/** By name, since each of the server's bundles has its own copy of the class. */
function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && error.name === "Refusal";
}
