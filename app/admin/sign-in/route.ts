import { z } from "zod";
import { signIn } from "@/lib/server/admin/access";
import { isValidPass } from "@/lib/server/admin/passes";
import { anyone } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";

export const GET = route(
  {
    id: "signInByLink",
    summary: "Follow the link that start-up prints",
    access: anyone,
    limit: "signIn",
    query: z.object({ pass: z.string().default("") }),
  },
  async (call) => {
    const isValid = isValidPass(call.app.settings, "link", call.query.pass);
    if (isValid) signIn(call);
    return new Response(null, { status: 303, headers: { Location: isValid ? "/admin" : "/admin?expired" } });
  },
);
