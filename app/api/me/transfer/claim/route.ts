import { claimRequestSchema } from "@/lib/contracts/me";
import { anyListener, credentialOf, giveCookie } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { Refusal } from "@/lib/server/refusal";
import { claimTransfer } from "@/lib/store/transfers";

export const POST = route(
  {
    id: "claimTransfer",
    summary: "Become the listener of a transfer link, and bring along all that the caller has",
    access: anyListener,
    limit: "signIn",
    body: claimRequestSchema,
  },
  async (call) => {
    const secret = await claimTransfer(call.app.database, call.body.code, await credentialOf(call));
    if (!secret) {
      throw new Refusal(
        "not_found",
        "This link has been used or has run out. Make a new one in the other browser, or ask the host for one.",
      );
    }
    giveCookie(call, secret);
  },
);
