import { tasteEditSchema } from "@/lib/contracts/taste";
import { anyListener, knownListener } from "@/lib/server/http/access";
import { noContent, route } from "@/lib/server/http/route";
import { tasteView } from "@/lib/server/me/taste-view";
import { editProfile } from "@/lib/store/profiles";

export const GET = route({ access: anyListener }, async ({ app, listenerId }) =>
  Response.json(await tasteView(app, listenerId)),
);

export const PATCH = route({ access: knownListener, body: tasteEditSchema }, async ({ app, listenerId, body }) => {
  await editProfile(app.database, listenerId, body);
  return noContent();
});
