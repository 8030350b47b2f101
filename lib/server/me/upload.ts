import { MAX_UPLOAD_MB, TOO_LARGE } from "@/lib/contracts/taste";
import { type ListeningHistory, readListeningHistory } from "@/lib/formats/history/listening-history";
import { UnreadableFile } from "@/lib/formats/unreadable-file";
import { limitedTo } from "../http/input";
import { Refusal } from "../refusal";

/** Reads a history file as it arrives. It is never held whole, in memory or on disk. */
export async function readUpload({ body, headers }: Request): Promise<ListeningHistory> {
  if (!body) throw new Refusal("invalid_request", "No file came with the request. Send it as the body.");
  const maxBytes = MAX_UPLOAD_MB * 1e6;
  if (Number(headers.get("content-length")) > maxBytes) throw new Refusal("too_large", TOO_LARGE);
  const file = body.pipeThrough(limitedTo(maxBytes, TOO_LARGE));
  try {
    return await readListeningHistory(file.values({ preventCancel: true }), { maxBytes });
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    // A browser reads no answer until it has sent everything.
    await file.pipeTo(new WritableStream());
    throw new Refusal(error.fault === "too_large" ? "too_large" : "invalid_request", error.message);
  }
}
