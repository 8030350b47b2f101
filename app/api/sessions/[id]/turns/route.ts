import { z } from "zod";
import { turnRequestSchema } from "@/lib/contracts/api";
import { sessionOwner } from "@/lib/server/http/access";
import { checked } from "@/lib/server/http/input";
import { route } from "@/lib/server/http/route";
import { turnResponse } from "@/lib/server/http/turn-response";

const keySchema = z.string().max(255, "An Idempotency-Key may have 255 characters at most.").nullable();

export const POST = route({ access: sessionOwner, limit: "turns", body: turnRequestSchema }, async (call) => {
  const key = checked(keySchema, call.request.headers.get("idempotency-key") || null);
  return turnResponse(call, await call.app.turns.submit(call.session, call.body, key));
});
