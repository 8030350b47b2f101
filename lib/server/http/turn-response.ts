import type { UIMessageChunk } from "ai";
import type { Turn } from "@/lib/contracts/turn";
import type { TurnParts } from "@/lib/contracts/turn-events";
import type { Log } from "../log";
import { refusalFor } from "../refusal";
import { finishedTurn, type TurnEvents } from "../turns/live-turn";
import type { Call } from "./call";

type Chunk = UIMessageChunk<unknown, TurnParts>;

const STREAM_HEADERS = {
  "content-type": "text/event-stream",
  "x-vercel-ai-ui-message-stream": "v1",
  "x-accel-buffering": "no",
};

/** An AI SDK message stream, or the finished turn for a client that asks for JSON. */
export async function turnResponse({ app, request }: Call, events: TurnEvents): Promise<Response> {
  const accept = request.headers.get("accept")?.toLowerCase() ?? "";
  if (accept.includes("application/json") && !accept.includes("text/event-stream")) {
    return Response.json(await finishedTurn(events));
  }
  return new Response(eventStream(chunksOf(events, app.log)), { headers: STREAM_HEADERS });
}

async function* chunksOf(events: TurnEvents, log: Log): AsyncGenerator<Chunk> {
  let turn: Turn | undefined;
  try {
    for await (const event of events) {
      if (event.type === "data-turn") {
        if (!turn) yield { type: "start", messageId: event.data.id };
        turn = event.data;
      }
      yield event;
    }
  } catch (error) {
    log.error({ err: error, turnId: turn?.id }, "stream failed");
    yield { type: "error", errorText: refusalFor(error).message };
    return;
  }
  if (turn?.reply) {
    yield { type: "text-start", id: "reply" };
    yield { type: "text-delta", id: "reply", delta: turn.reply };
    yield { type: "text-end", id: "reply" };
  }
  yield { type: "finish" };
}

/** The SDK's own writer passes each chunk through four streams, which costs a tenth of a turn's CPU time. */
function eventStream(chunks: AsyncGenerator<Chunk>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.next();
      controller.enqueue(Buffer.from(`data: ${done ? "[DONE]" : JSON.stringify(value)}\n\n`));
      if (done) controller.close();
    },
  });
}
