import { z } from "zod";
import {
  CUT_OFF_JSON,
  type FakeModel,
  type FaultName,
  faultResponse,
  type ModelCall,
  RETRY_SECONDS,
  type Reply,
  tokensIn,
} from "./model";
import { type FakeOptions, type FakeResponse, startFakeServer } from "./server";

const requestSchema = z.object({
  messages: z.array(z.object({ role: z.string(), content: z.string() })),
  response_format: z.object({ type: z.literal("json_schema"), json_schema: z.object({ schema: z.looseObject({}) }) }),
});

const OPENAI_FAULTS: Record<FaultName, FakeResponse> = {
  minuteQuota: refusal(429, "rate_limit_exceeded", "Rate limit reached on requests per minute.", RETRY_SECONDS),
  dailyQuota: refusal(429, "rate_limit_exceeded", "Rate limit reached on requests per day.", 6 * 3600),
  retired: refusal(404, "model_not_found", "The model does not exist."),
  badKey: refusal(401, "invalid_api_key", "Incorrect API key provided."),
  overloaded: refusal(503, "server_error", "The server is overloaded."),
  noParts: completion(null, "length"),
  safety: completion(null, "content_filter"),
  cutOff: completion(CUT_OFF_JSON, "length"),
  hang: "hang",
};

/** The chat completions of an OpenAI-compatible server. */
export async function startFakeOpenAi(reply: Reply, options: FakeOptions = {}): Promise<FakeModel> {
  const calls: ModelCall[] = [];
  const server = await startFakeServer(async ({ url, body }) => {
    if (url.pathname !== "/v1/chat/completions") return { status: 404, body: "404 page not found" };
    const { messages, response_format } = requestSchema.parse(JSON.parse(body));
    const saidBy = (role: string): string => messages.find((message) => message.role === role)?.content ?? "";
    const call = { system: saidBy("system"), prompt: saidBy("user"), schema: response_format.json_schema.schema };
    calls.push(call);
    const value = await reply(call);
    const content = JSON.stringify(value);
    const usage = { prompt_tokens: tokensIn(call.system, call.prompt), completion_tokens: tokensIn(content) };
    return faultResponse(value, OPENAI_FAULTS) ?? completion(content, "stop", usage);
  }, options);
  return { ...server, baseUrl: `${server.baseUrl}/v1`, calls };
}

function completion(content: string | null, finishReason: string, usage?: object): FakeResponse {
  const choice = { index: 0, message: { role: "assistant", content }, finish_reason: finishReason };
  return { json: { id: "chatcmpl-1", object: "chat.completion", choices: [choice], usage } };
}

function refusal(status: number, code: string, message: string, retrySeconds?: number): FakeResponse {
  const headers = retrySeconds ? { "retry-after": String(retrySeconds) } : undefined;
  return { status, headers, json: { error: { message, type: "api_error", param: null, code } } };
}
