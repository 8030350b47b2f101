import { userImportSchema } from "@/lib/contracts/taste";
import { enrolledListener } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { importUser } from "@/lib/server/me/import-history";

export const POST = route({ access: enrolledListener, limit: "uploads", body: userImportSchema }, async (call) =>
  Response.json(await importUser(call.app, call.listenerId, call.body, call.request.signal)),
);
