import { setTimeout as sleep } from "node:timers/promises";
import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { embedMany } from "ai";
import { Breaker } from "../breaker";
import { PROVIDERS } from "../provider";
import { type Engine, normalised } from "./engine";

const MODEL = "gemini-embedding-2";
const DIMENSIONS = 768;
const TIMEOUT_MS = 10_000;
const PATIENCE = { tries: 3, pauseMs: 120_000 };
const USE_LOCAL = "Set EMBEDDINGS=local and restart.";

export type GeminiOptions = { apiKey: string; baseUrl?: string };

export function geminiEngine({ apiKey, baseUrl }: GeminiOptions): Engine {
  const model = createGoogleGenerativeAI({ apiKey, baseURL: baseUrl }).embedding(MODEL);
  const cures = { ...PROVIDERS.gemini.cures, model: USE_LOCAL, slow: USE_LOCAL, rate: USE_LOCAL };
  const breaker = new Breaker({ name: "Gemini's embedding service", cures, model: MODEL, apiKey }, TIMEOUT_MS);
  const providerOptions = { google: { outputDimensionality: DIMENSIONS } };

  async function embed(values: string[], signal?: AbortSignal): Promise<Float32Array[]> {
    const paused = breaker.paused();
    if (paused) throw new Error(paused);
    const outcome = await breaker.attempt(
      (abortSignal) => embedMany({ model, values, providerOptions, maxRetries: 0, maxParallelCalls: 1, abortSignal }),
      signal,
    );
    if (!outcome.ok) throw new Error(outcome.failure.cause);
    return outcome.value.embeddings.map(normalised);
  }

  /** A whole vocabulary can be more than a minute's quota. */
  async function embedPatiently(texts: string[], tries: number = PATIENCE.tries): Promise<Float32Array[]> {
    try {
      return await embed(texts);
    } catch (error) {
      if (tries === 1 || breaker.pauseLeft() > PATIENCE.pauseMs) throw error;
      // A timer can fire just before the clock shows its time.
      while (breaker.paused()) await sleep(breaker.pauseLeft(), undefined, { ref: false });
      return embedPatiently(texts, tries - 1);
    }
  }

  return {
    variant: `${MODEL}-${DIMENSIONS}`,
    name: () => MODEL,
    problem: () => breaker.problem(),
    ready: Promise.resolve(true),
    embed,
    embedPatiently,
  };
}
