import { understandRequestSchema } from "@/lib/contracts/api";
import { anyCaller } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";

export const POST = route(
  {
    id: "understand",
    summary: "Read a message, and store nothing",
    access: anyCaller,
    body: understandRequestSchema,
    reply: "Understanding",
  },
  async ({ app, request, body, admitted }) => app.understand(body.text, request.signal, admitted),
);
