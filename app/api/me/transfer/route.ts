import { TRANSFER_MINUTES } from "@/lib/contracts/me";
import { knownListener } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { moveInLink } from "@/lib/server/links";

export const POST = route(
  {
    id: "createTransfer",
    summary: "Make a link that lets another browser be this listener",
    access: knownListener,
    reply: "Transfer",
    status: 201,
  },
  async ({ app, listenerId }) => moveInLink(app.database, listenerId, TRANSFER_MINUTES),
);
