import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { LanguageModel } from "ai";
import { type ZodType, z } from "zod";

export type Connection = {
  provider: "gemini" | "openai-compatible";
  model: string;
  apiKey?: string;
  baseUrl?: string;
};

/** A service as messages speak of it: its name, and the cures for what can go wrong with it. */
export type Service = {
  name: string;
  cures: Record<"key" | "model" | "address" | "slow" | "rate", string>;
};

type Provider = Service & {
  timeoutMs: number;
  connect(connection: Connection): LanguageModel;
  instruct(system: string, schema: ZodType): string;
};

const CALL_LESS = "If that happens often, lower LLM_CALLS_PER_MINUTE.";

export const PROVIDERS: Record<Connection["provider"], Provider> = {
  gemini: {
    name: "Gemini",
    cures: {
      key: "Put a key from Google AI Studio in GOOGLE_GENERATIVE_AI_API_KEY and restart.",
      model: "Set GEMINI_MODEL to a current model, or unset it for the default, and restart.",
      address: "Check the internet connection, and GEMINI_BASE_URL if it is set.",
      slow: "If that keeps happening, set GEMINI_MODEL to a Flash-Lite model.",
      rate: CALL_LESS,
    },
    timeoutMs: 15_000,
    connect: ({ model, apiKey, baseUrl }) => createGoogleGenerativeAI({ apiKey, baseURL: baseUrl })(model),
    instruct: (system) => system,
  },
  "openai-compatible": {
    name: "The model server",
    cures: {
      key: "Correct LLM_API_KEY and restart.",
      model: "Check that the server has the model in LLM_MODEL, and that LLM_BASE_URL is whole: most end in /v1.",
      address: "Start it, or correct LLM_BASE_URL.",
      slow: "If that keeps happening, set LLM_MODEL to a smaller model.",
      rate: CALL_LESS,
    },
    // A local server may first have to load its model, and then run it on a CPU.
    timeoutMs: 90_000,
    connect: ({ model, apiKey, baseUrl }) => {
      if (!baseUrl) throw new Error("An OpenAI-compatible model needs its server's address. Set LLM_BASE_URL.");
      return createOpenAICompatible({ name: "server", baseURL: baseUrl, apiKey, supportsStructuredOutputs: true })(
        model,
      );
    },
    // Local servers turn the schema into a grammar, so the model would never read its descriptions.
    instruct: (system, schema) =>
      `${system}\n\nAnswer in JSON of this schema: ${JSON.stringify(z.toJSONSchema(schema, { io: "input" }))}`,
  },
};
