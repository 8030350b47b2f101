import { IMPORT_STREAM, uploadQuerySchema } from "@/lib/contracts/taste";
import { enrolledListener } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { importUpload } from "@/lib/server/me/upload";

export const POST = route(
  {
    id: "importHistoryFile",
    summary: "Import a listening history from a file",
    access: enrolledListener,
    limit: "uploads",
    query: uploadQuerySchema,
    upload: true,
    reply: "ImportedHistory",
    sends: [IMPORT_STREAM],
  },
  (call) => importUpload(call, call.query.name),
);
