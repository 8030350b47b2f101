import { playRequestSchema } from "@/lib/contracts/api";
import { sessionOwner } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { notePlay } from "@/lib/server/sessions";

export const POST = route(
  { id: "notePlay", summary: "Say that a track was played", access: sessionOwner, body: playRequestSchema },
  async ({ app, session, body }) => {
    await notePlay(app, session, body.trackId);
  },
);
