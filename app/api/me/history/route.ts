import { uploadQuerySchema } from "@/lib/contracts/taste";
import { enrolledListener } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { importFile } from "@/lib/server/me/import-history";
import { readUpload } from "@/lib/server/me/upload";

export const POST = route(
  {
    id: "importHistoryFile",
    summary: "Import a listening history from a file",
    access: enrolledListener,
    limit: "uploads",
    query: uploadQuerySchema,
    upload: true,
    reply: "ImportedHistory",
  },
  async (call) => importFile(call.app, call.listenerId, call.query.name, await readUpload(call.request)),
);
