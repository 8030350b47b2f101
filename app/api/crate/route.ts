import { playRequestSchema } from "@/lib/contracts/api";
import { crateOf, removeFromCrate } from "@/lib/server/crate";
import { anyListener } from "@/lib/server/http/access";
import { noContent, route } from "@/lib/server/http/route";

export const GET = route({ access: anyListener }, async ({ app, listenerId }) =>
  Response.json(await crateOf(app, listenerId)),
);

export const DELETE = route({ access: anyListener, query: playRequestSchema }, async ({ app, listenerId, query }) => {
  if (listenerId) await removeFromCrate(app, listenerId, query.trackId);
  return noContent();
});
