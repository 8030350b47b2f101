import { mediaQuerySchema } from "@/lib/contracts/media";
import { anyone } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { previewOf } from "@/lib/server/media";

export const GET = route(
  {
    id: "getPreview",
    summary: "A redirect to 30 seconds of audio",
    access: anyone,
    limit: "media",
    query: mediaQuerySchema,
    status: 302,
  },
  async ({ app, query, request, headers }) =>
    headers.set("Location", new URL(await previewOf(app, query, request.signal)).href),
);
