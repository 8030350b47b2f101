import { createUIMessageStream, createUIMessageStreamResponse, type UIMessage, type UIMessageStreamWriter } from "ai";
import type { Turn } from "@/lib/contracts/turn";
import type { TurnParts } from "@/lib/contracts/turn-events";
import { refusalFor } from "../refusal";
import { finishedTurn, type TurnEvents } from "../turns/live-turn";
import type { Call } from "./access";

type TurnMessage = UIMessage<unknown, TurnParts>;
type Writer = UIMessageStreamWriter<TurnMessage>;

/** An AI SDK message stream, or the finished turn for a client that asks for JSON. */
export async function turnResponse({ app, request }: Call, events: TurnEvents): Promise<Response> {
  const accept = request.headers.get("accept")?.toLowerCase() ?? "";
  if (accept.includes("application/json") && !accept.includes("text/event-stream")) {
    return Response.json(await finishedTurn(events));
  }
  const stream = createUIMessageStream<TurnMessage>({
    execute: ({ writer }) => writeMessage(writer, events),
    onError: (error) => {
      app.log.error({ err: error }, "stream failed");
      return refusalFor(error).message;
    },
  });
  return createUIMessageStreamResponse({ stream });
}

async function writeMessage(writer: Writer, events: TurnEvents): Promise<void> {
  let turn: Turn | undefined;
  for await (const event of events) {
    if (event.type === "data-turn") {
      if (!turn) writer.write({ type: "start", messageId: event.data.id });
      turn = event.data;
    }
    writer.write(event);
  }
  if (turn?.reply) writeText(writer, turn.reply);
  writer.write({ type: "finish" });
}

function writeText(writer: Writer, text: string): void {
  const id = "reply";
  writer.write({ type: "text-start", id });
  writer.write({ type: "text-delta", id, delta: text });
  writer.write({ type: "text-end", id });
}
