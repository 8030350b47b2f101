import { enrolledListener, sessionReader } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { forkSession } from "@/lib/server/sessions";

export const POST = route({ access: sessionReader, limit: "turns" }, async (call) => {
  const { listenerId } = await enrolledListener(call);
  const { id } = await forkSession(call.app, call.seen, listenerId);
  return Response.json({ id }, { status: 201 });
});
