import { mediaQuerySchema } from "@/lib/contracts/media";
import { anyone } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { previewOf } from "@/lib/server/media";

export const GET = route(
  { access: anyone, limit: "media", query: mediaQuerySchema },
  async ({ app, query, request }) => {
    const location = await previewOf(app, query, request.signal);
    return new Response(null, { status: 302, headers: { location: new URL(location).href } });
  },
);
