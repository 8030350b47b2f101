import { mediaQuerySchema } from "@/lib/contracts/media";
import { anyone } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { mediaFor } from "@/lib/server/media";

export const GET = route({ access: anyone, limit: "media", query: mediaQuerySchema }, async ({ app, query, request }) =>
  Response.json(await mediaFor(app, query, request.signal)),
);
