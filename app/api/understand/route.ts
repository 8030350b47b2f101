import { understandRequestSchema } from "@/lib/contracts/api";
import { anyone } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";

export const POST = route(
  {
    id: "understand",
    summary: "Read a message, and store nothing",
    access: anyone,
    body: understandRequestSchema,
    reply: "Understanding",
  },
  async ({ app, request, body }) => app.understand(body.text, request.signal),
);
