import { tasteEditSchema } from "@/lib/contracts/taste";
import { anyListener, knownListener } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { tasteView } from "@/lib/server/me/taste-view";
import { editProfile } from "@/lib/store/profiles";

export const GET = route(
  { id: "getTaste", summary: "What has been learnt of the caller's taste", access: anyListener, reply: "Taste" },
  async ({ app, listenerId }) => tasteView(app, listenerId),
);

export const PATCH = route(
  {
    id: "editTaste",
    summary: "Lift a block, or forget some or all of the taste",
    access: knownListener,
    body: tasteEditSchema,
  },
  async ({ app, listenerId, body }) => {
    await editProfile(app.database, listenerId, body);
  },
);
