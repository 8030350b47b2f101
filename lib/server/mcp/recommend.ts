import type { CallToolResult, McpServer, ServerContext } from "@modelcontextprotocol/server";
import { turnRequestSchema } from "@/lib/contracts/api";
import { type RecommendInput, recommendationSchema, recommendInputSchema } from "@/lib/contracts/mcp";
import { createSession } from "@/lib/store/sessions";
import { checked } from "../http/input";
import { Refusal } from "../refusal";
import { ownedSession } from "../sessions";
import { finishedTurn, type TurnEvents } from "../turns/live-turn";
import { answer, type Caller } from "./caller";
import { describeRecommendation } from "./wording";

type Host = ServerContext["mcpReq"];

const OFFER = {
  title: "Recommend music",
  description:
    "Recommends real tracks, with reasons, for a wish in plain words: two advocates search and argue, and a judge " +
    "picks. Send the sessionId back to steer (“more like the second one, but jazzier”, “never that artist again”).",
  inputSchema: recommendInputSchema,
  outputSchema: recommendationSchema,
  annotations: { destructiveHint: false },
};

export function offerRecommend(server: McpServer, caller: Caller): void {
  server.registerTool("recommend", OFFER, (input, { mcpReq: host }) =>
    answer(caller, (listenerId) => recommend(caller, listenerId, input, host)),
  );
}

async function recommend(
  caller: Caller,
  listenerId: string,
  input: RecommendInput,
  host: Host,
): Promise<CallToolResult> {
  const { text, recipe, count, sessionId } = input;
  if (!text === !recipe) throw new Refusal("invalid_request", "Send either a text or a recipe.");
  const request = checked(turnRequestSchema, { text, count, action: recipe && { type: "recipe", ...recipe } });
  const { app, countTurn } = caller;
  const refusal = await countTurn?.();
  if (refusal) throw refusal;
  const session = sessionId
    ? await ownedSession(app, sessionId, listenerId)
    : await createSession(app.database, listenerId);
  const turn = await finishedTurn(relayed(await app.turns.submit(session, request), host));
  const result = recommendationSchema.parse({ ...turn, sessionId: session.id });
  return {
    content: [{ type: "text", text: describeRecommendation(result) }],
    structuredContent: result,
    isError: turn.status !== "done",
  };
}

/** Tells a host that asked for progress each line of the debate as it is spoken. */
async function* relayed(events: TurnEvents, { _meta, notify }: Host): TurnEvents {
  const progressToken = _meta?.progressToken;
  let progress = 0;
  for await (const event of events) {
    if (progressToken !== undefined && event.type === "data-argument") {
      const params = { progressToken, progress: ++progress, message: `${event.data.agent}: ${event.data.text}` };
      await notify({ method: "notifications/progress", params });
    }
    yield event;
  }
}
