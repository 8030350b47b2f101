import { RECOVERY_HOURS } from "@/lib/contracts/listeners";
import { listenerManager } from "@/lib/server/admin/listeners";
import { route } from "@/lib/server/http/route";
import { moveInLink } from "@/lib/server/links";

export const POST = route(
  {
    id: "createRecoveryTransfer",
    summary: "Make a link that lets a browser be this listener",
    access: listenerManager,
    reply: "Transfer",
    status: 201,
  },
  async ({ app, listenerId }) => moveInLink(app.database, listenerId, RECOVERY_HOURS * 60),
);
