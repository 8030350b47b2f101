import { setTimeout as sleep } from "node:timers/promises";
import { IMPORT_STREAM, type ImportEvent, type Imported, MAX_UPLOAD_MB, TOO_LARGE } from "@/lib/contracts/taste";
import { withTemporaryFile } from "@/lib/formats/temporary-file";
import type { Call } from "../http/call";
import { limitedTo } from "../http/input";
import type { RunningJob } from "../jobs/pool";
import { Refusal, refusalFor } from "../refusal";

const REPORT_MS = 200;

/** What a history file added, or a stream of events for a client that asks for one. */
export async function importUpload(call: Call & { listenerId: string }, label: string): Promise<Imported | Response> {
  const job = await receive(call, label);
  if (!call.request.headers.get("accept")?.includes(IMPORT_STREAM)) return job.done;
  return new Response(eventsOf(job, call), { headers: { "content-type": IMPORT_STREAM, "x-accel-buffering": "no" } });
}

/** The job starts once the whole file is here, so that a slow connection holds no thread. */
function receive(
  { app, request, listenerId }: Call & { listenerId: string },
  label: string,
): Promise<RunningJob<Imported>> {
  const { body, headers } = request;
  if (!body) throw new Refusal("invalid_request", "No file came with the request. Send it as the body.");
  const maxBytes = MAX_UPLOAD_MB * 1e6;
  if (Number(headers.get("content-length")) > maxBytes) throw new Refusal("too_large", TOO_LARGE);
  return new Promise((resolve, reject) => {
    withTemporaryFile(body.pipeThrough(limitedTo(maxBytes, TOO_LARGE)), (file) => {
      const job = app.jobs.start("importFile", { listenerId, label, file });
      resolve(job);
      return job.done;
    }).catch(reject);
  });
}

/** A client that leaves does not stop the import. */
function eventsOf(job: RunningJob<Imported>, { app }: Call): ReadableStream<Uint8Array> {
  const ending = job.done.then(
    (imported): ImportEvent => ({ imported }),
    (error: unknown): ImportEvent => {
      const refusal = refusalFor(error);
      if (refusal.status >= 500) app.log.error({ err: error }, "import failed");
      return refusal.body;
    },
  );
  return new ReadableStream({
    async pull(controller) {
      const event = await Promise.race([ending, sleep(REPORT_MS).then(() => ({ progress: job.progress() }))]);
      controller.enqueue(Buffer.from(`${JSON.stringify(event)}\n`));
      if (!("progress" in event)) controller.close();
    },
  });
}
