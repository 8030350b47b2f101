import { signInRequestSchema } from "@/lib/contracts/admin";
import { signIn, signOut } from "@/lib/server/admin/access";
import { isAdminToken } from "@/lib/server/admin/token";
import { anyone } from "@/lib/server/http/access";
import { unauthorized } from "@/lib/server/http/bearer";
import { route } from "@/lib/server/http/route";

export const POST = route(
  {
    id: "signIn",
    summary: "Trade the admin token for a cookie",
    access: anyone,
    limit: "signIn",
    body: signInRequestSchema,
  },
  async (call) => {
    if (!isAdminToken(call.app.settings, call.body.token)) {
      throw unauthorized("That is not the admin token. Use ADMIN_TOKEN, or the file admin-token in the home folder.");
    }
    signIn(call);
  },
);

export const DELETE = route({ id: "signOut", summary: "Drop the admin's cookie", access: anyone }, async (call) => {
  signOut(call);
});
