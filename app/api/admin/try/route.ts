import { trialRequestSchema } from "@/lib/contracts/admin";
import { admin } from "@/lib/server/admin/access";
import { tryText } from "@/lib/server/admin/trial";
import { route } from "@/lib/server/http/route";

export const POST = route(
  {
    id: "tryMessage",
    summary: "See how a message would be read and planned",
    access: admin,
    body: trialRequestSchema,
    reply: "Trial",
  },
  async ({ app, body, request }) => tryText(app, body, request.signal),
);
