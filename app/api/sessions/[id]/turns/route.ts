import { z } from "zod";
import { turnRequestSchema } from "@/lib/contracts/api";
import { sessionOwner } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { turnResponse } from "@/lib/server/http/turn-response";

const headersSchema = z.object({
  "idempotency-key": z
    .string()
    .max(255, "An Idempotency-Key may have 255 characters at most.")
    .optional()
    .describe("A request resent with the same key gets the same turn"),
});

export const POST = route(
  {
    id: "sendTurn",
    summary: "Send a message or an action. Streams, unless Accept is application/json",
    access: sessionOwner,
    limit: "turns",
    requestHeaders: headersSchema,
    body: turnRequestSchema,
    reply: "Turn",
    sends: ["text/event-stream"],
  },
  async (call) => {
    const key = call.requestHeaders["idempotency-key"] || null;
    return turnResponse(call, await call.app.turns.submit(call.session, call.body, key));
  },
);
