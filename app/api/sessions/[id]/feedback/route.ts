import { feedbackRequestSchema } from "@/lib/contracts/api";
import { sessionOwner } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { rateTrack } from "@/lib/server/sessions";

export const POST = route(
  {
    id: "rateTrack",
    summary: "Rate a track that was shown",
    access: sessionOwner,
    body: feedbackRequestSchema,
    reply: "Feedback",
  },
  async ({ app, session, body }) => {
    await rateTrack(app, session, body.trackId, body.rating);
    return body;
  },
);
