import { userImportSchema } from "@/lib/contracts/taste";
import { enrolledListener } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { importUser } from "@/lib/server/me/import-user";

export const POST = route(
  {
    id: "importHistoryOfUser",
    summary: "Import a Last.fm or ListenBrainz user's history",
    access: enrolledListener,
    limit: "uploads",
    body: userImportSchema,
    reply: "ImportedHistory",
  },
  async (call) => importUser(call.app, call.listenerId, call.body, call.request.signal),
);
