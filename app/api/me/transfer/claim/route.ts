import { claimRequestSchema } from "@/lib/contracts/me";
import { anyone } from "@/lib/server/http/access";
import { listenerCookie } from "@/lib/server/http/cookie";
import { route } from "@/lib/server/http/route";
import { Refusal } from "@/lib/server/refusal";
import { claimTransfer } from "@/lib/store/transfers";

export const POST = route(
  {
    id: "claimTransfer",
    summary: "Trade a transfer link's code for the listener's cookie",
    access: anyone,
    limit: "signIn",
    body: claimRequestSchema,
  },
  async ({ app, body, request, headers }) => {
    const secret = await claimTransfer(app.database, body.code);
    if (!secret) {
      throw new Refusal("not_found", "This link has been used or has run out. Make a new one in the other browser.");
    }
    headers.append("Set-Cookie", listenerCookie(secret, request));
  },
);
