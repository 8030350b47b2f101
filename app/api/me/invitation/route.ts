import { claimRequestSchema } from "@/lib/contracts/me";
import { anyListener, credentialOf, giveCookie } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { Refusal } from "@/lib/server/refusal";
import { acceptInvitation } from "@/lib/store/invitations";

export const POST = route(
  {
    id: "acceptInvitation",
    summary: "Trade an invitation's code for a listener's cookie",
    access: anyListener,
    limit: "signIn",
    body: claimRequestSchema,
  },
  async (call) => {
    const invited = await acceptInvitation(call.app.database, call.body.code, await credentialOf(call));
    if (!invited) {
      throw new Refusal("not_found", "This invitation has been used or has run out. Ask the host for a new one.");
    }
    giveCookie(call, invited.secret);
  },
);
