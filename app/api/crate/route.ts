import { playRequestSchema } from "@/lib/contracts/api";
import { crateOf, removeFromCrate } from "@/lib/server/crate";
import { anyListener } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";

export const GET = route(
  { id: "getCrate", summary: "The caller's liked tracks", access: anyListener, reply: "Crate" },
  async ({ app, listenerId }) => crateOf(app, listenerId),
);

export const DELETE = route(
  {
    id: "removeFromCrate",
    summary: "Take back a like in every session",
    access: anyListener,
    query: playRequestSchema,
  },
  async ({ app, listenerId, query }) => {
    if (listenerId) await removeFromCrate(app, listenerId, query.trackId);
  },
);
