import { understandRequestSchema } from "@/lib/contracts/api";
import { anyone } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";

export const POST = route({ access: anyone, body: understandRequestSchema }, async ({ app, request, body }) =>
  Response.json(await app.understand(body.text, request.signal)),
);
