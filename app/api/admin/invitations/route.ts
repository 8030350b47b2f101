import { randomUUID } from "node:crypto";
import { invitationRequestSchema } from "@/lib/contracts/listeners";
import { admin } from "@/lib/server/admin/access";
import { route } from "@/lib/server/http/route";
import { invitationLink } from "@/lib/server/links";
import { listInvitations } from "@/lib/store/invitations";

export const GET = route(
  { id: "listInvitations", summary: "The invitations that can still be used", access: admin, reply: "InvitationList" },
  async ({ app }) => ({ access: app.settings.access, invitations: await listInvitations(app.database) }),
);

export const POST = route(
  {
    id: "createInvitation",
    summary: "Make a link that lets one newcomer in",
    access: admin,
    body: invitationRequestSchema,
    reply: "Invitation",
    status: 201,
  },
  async ({ app, body }) => {
    const id = randomUUID();
    return { id, ...(await invitationLink(app.database, { id, label: body.label })) };
  },
);
