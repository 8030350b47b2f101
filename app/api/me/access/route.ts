import { anyCaller } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";

export const GET = route(
  {
    id: "getAccess",
    summary: "Whether the caller may start sessions and have the model answer",
    access: anyCaller,
    reply: "Access",
  },
  async ({ app, admitted }) => ({ admitted, byInvitation: admitted && app.settings.access === "invited" }),
);
