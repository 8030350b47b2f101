import { turnInspector } from "@/lib/server/admin/turns";
import { route } from "@/lib/server/http/route";

export const GET = route(
  { id: "inspectTurn", summary: "A turn with its trace", access: turnInspector, reply: "Inspection" },
  async ({ inspection }) => inspection,
);
