import { enrolVisitor, sessionReader } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { forkSession } from "@/lib/server/sessions";

export const POST = route(
  {
    id: "forkSession",
    summary: "Make the caller's own copy",
    access: sessionReader,
    limit: "turns",
    reply: "Created",
    status: 201,
  },
  async (call) => {
    const { listenerId } = await enrolVisitor(call);
    const { id } = await forkSession(call.app, call.seen, listenerId);
    return { id };
  },
);
