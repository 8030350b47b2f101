import { mediaQuerySchema } from "@/lib/contracts/media";
import { anyone } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { mediaFor } from "@/lib/server/media";

export const GET = route(
  {
    id: "getMedia",
    summary: "A track's cover, and whether it has a preview",
    access: anyone,
    limit: "media",
    query: mediaQuerySchema,
    reply: "Media",
  },
  async ({ app, query, request }) => mediaFor(app, query, request.signal),
);
