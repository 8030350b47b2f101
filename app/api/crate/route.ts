import { playRequestSchema } from "@/lib/contracts/api";
import { crateOf } from "@/lib/server/crate";
import { anyListener, knownListener } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { Refusal } from "@/lib/server/refusal";
import { putBackInCrate, takeOutOfCrate } from "@/lib/store/crate";

export const GET = route(
  { id: "getCrate", summary: "The caller's liked tracks", access: anyListener, reply: "Crate" },
  async ({ app, listenerId }) => crateOf(app, listenerId),
);

export const POST = route(
  {
    id: "putBackInCrate",
    summary: "Put a track that was taken out back in its place",
    access: knownListener,
    body: playRequestSchema,
  },
  async ({ app, listenerId, body }) => {
    if (await putBackInCrate(app.database, listenerId, body.trackId)) return;
    throw new Refusal(
      "not_found",
      "That track was not taken out, or has been rated since. Like it in a debate instead.",
    );
  },
);

export const DELETE = route(
  {
    id: "removeFromCrate",
    summary: "Take back a like in every session",
    access: anyListener,
    query: playRequestSchema,
  },
  async ({ app, listenerId, query }) => {
    if (listenerId) await takeOutOfCrate(app.database, listenerId, query.trackId);
  },
);
