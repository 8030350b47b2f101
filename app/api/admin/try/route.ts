import { trialRequestSchema } from "@/lib/contracts/admin";
import { admin } from "@/lib/server/admin/access";
import { tryText } from "@/lib/server/admin/trial";
import { route } from "@/lib/server/http/route";

export const POST = route({ access: admin, body: trialRequestSchema }, async ({ app, body, request }) =>
  Response.json(await tryText(app, body, request.signal)),
);
