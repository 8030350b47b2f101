import { createHash } from "node:crypto";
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

const RPC = "type.googleapis.com/google.rpc";

const textSchema = z
  .object({ parts: z.array(z.object({ text: z.string() })) })
  .transform(({ parts }) => parts.map(({ text }) => text).join("\n"));
const generateSchema = z.object({
  systemInstruction: textSchema.default(""),
  contents: z.array(textSchema),
  generationConfig: z.object({ responseMimeType: z.literal("application/json"), responseSchema: z.looseObject({}) }),
});
const embedSchema = z.object({ content: textSchema, outputDimensionality: z.number().default(3072) });
const batchSchema = z.object({ requests: z.array(embedSchema).max(100) });

const GEMINI_FAULTS: Record<FaultName, FakeResponse> = {
  minuteQuota: overQuota("GenerateRequestsPerMinutePerProjectPerModel-FreeTier", 15),
  dailyQuota: overQuota("GenerateRequestsPerDayPerProjectPerModel-FreeTier", 500),
  retired: refusal(404, "NOT_FOUND", "This model is not found for API version v1beta."),
  badKey: refusal(400, "INVALID_ARGUMENT", "API key not valid.", [
    { "@type": `${RPC}.ErrorInfo`, reason: "API_KEY_INVALID" },
  ]),
  overloaded: refusal(503, "UNAVAILABLE", "The model is overloaded."),
  noParts: candidate({ role: "model" }, "MAX_TOKENS"),
  safety: candidate({}, "SAFETY"),
  cutOff: candidate({ role: "model", parts: [{ text: CUT_OFF_JSON }] }, "MAX_TOKENS"),
  hang: "hang",
};

type Options = FakeOptions & {
  /** Gives one of `FAULTS` to fail an embedding request. */
  embedFault?: () => unknown;
};

/** Gemini's REST API. `embedded` lists the texts that it has embedded. */
export async function startFakeGemini(
  reply: Reply,
  options: Options = {},
): Promise<FakeModel & { embedded: string[] }> {
  const calls: ModelCall[] = [];
  const embedded: string[] = [];

  async function generate(body: unknown): Promise<FakeResponse> {
    const { systemInstruction: system, contents, generationConfig } = generateSchema.parse(body);
    const call = { system, prompt: contents.join("\n"), schema: generationConfig.responseSchema };
    calls.push(call);
    const value = await reply(call);
    const content = { role: "model", parts: [{ text: JSON.stringify(value) }] };
    const usage = {
      promptTokenCount: tokensIn(system, call.prompt),
      candidatesTokenCount: tokensIn(JSON.stringify(value)),
    };
    return faultResponse(value, GEMINI_FAULTS) ?? candidate(content, "STOP", usage);
  }

  function embed({ content, outputDimensionality }: z.infer<typeof embedSchema>): { values: number[] } {
    embedded.push(content);
    return { values: wordCounts(content, outputDimensionality) };
  }

  const server = await startFakeServer(({ url, body }) => {
    const method = url.pathname.match(/^\/v1beta\/models\/[^:]+:(\w+)$/)?.[1];
    if (method === "generateContent") return generate(JSON.parse(body));
    const fault = faultResponse(options.embedFault?.(), GEMINI_FAULTS);
    if (fault) return fault;
    if (method === "embedContent") return { json: { embedding: embed(embedSchema.parse(JSON.parse(body))) } };
    if (method !== "batchEmbedContents") return { status: 404 };
    return { json: { embeddings: batchSchema.parse(JSON.parse(body)).requests.map(embed) } };
  }, options);
  return { ...server, baseUrl: `${server.baseUrl}/v1beta`, calls, embedded };
}

/** Texts that share words lie close together. Like Gemini's shortened vectors, these are not normalised. */
function wordCounts(text: string, dimensions: number): number[] {
  const values = new Array<number>(dimensions).fill(0);
  for (const word of text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []) {
    const index = createHash("sha256").update(word).digest().readUInt32BE() % dimensions;
    values[index] = (values[index] ?? 0) + 1;
  }
  return values;
}

function candidate(content: object, finishReason: string, usageMetadata: object = {}): FakeResponse {
  return { json: { candidates: [{ content, finishReason, index: 0 }], usageMetadata } };
}

function refusal(code: number, status: string, message: string, details?: object[]): FakeResponse {
  return { status: code, json: { error: { code, message, status, details } } };
}

function overQuota(quotaId: string, limit: number): FakeResponse {
  return refusal(429, "RESOURCE_EXHAUSTED", "The quota is exceeded.", [
    { "@type": `${RPC}.QuotaFailure`, violations: [{ quotaId, quotaValue: String(limit) }] },
    { "@type": `${RPC}.RetryInfo`, retryDelay: `${RETRY_SECONDS}s` },
  ]);
}
