import { addMinutes } from "date-fns";
import { TRANSFER_MINUTES } from "@/lib/contracts/me";
import { knownListener } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { createTransfer } from "@/lib/store/transfers";

export const POST = route(
  {
    id: "createTransfer",
    summary: "Make a link that lets another browser be this listener",
    access: knownListener,
    reply: "Transfer",
    status: 201,
  },
  async ({ app, listenerId }) => {
    const expiresAt = addMinutes(new Date(), TRANSFER_MINUTES);
    const code = await createTransfer(app.database, listenerId, expiresAt);
    // A fragment is never sent in a request, so no log or link preview sees the code.
    return { path: `/taste/move#${code}`, expiresAt: expiresAt.toISOString() };
  },
);
