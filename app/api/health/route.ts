import { health } from "@/lib/server/health";
import { anyone } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";

export const GET = route(
  { id: "getHealth", summary: "What the server runs on, and what is not working", access: anyone, reply: "Health" },
  async ({ app }) => health(app),
);
