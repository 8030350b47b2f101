import { admin } from "@/lib/server/admin/access";
import { route } from "@/lib/server/http/route";
import { revokeInvitation } from "@/lib/store/invitations";

export const DELETE = route(
  { id: "revokeInvitation", summary: "End an invitation that has not been used", access: admin },
  async ({ app, params }) => revokeInvitation(app.database, String(params.invitationId)),
);
