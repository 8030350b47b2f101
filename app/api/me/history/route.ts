import { uploadQuerySchema } from "@/lib/contracts/taste";
import { enrolledListener } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { importFile } from "@/lib/server/me/import-history";
import { readUpload } from "@/lib/server/me/upload";

export const POST = route({ access: enrolledListener, limit: "uploads", query: uploadQuerySchema }, async (call) =>
  Response.json(await importFile(call.app, call.listenerId, call.query.name, await readUpload(call.request))),
);
