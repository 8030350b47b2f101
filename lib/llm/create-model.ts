import { generateText, Output } from "ai";
import { Breaker } from "./breaker";
import { UnfinishedAnswer } from "./failure";
import type { Answer, Model, Question } from "./model";
import { type Connection, PROVIDERS } from "./provider";
import { createQuota, type LimiterFactory } from "./quota";

export type ModelOptions = Connection & {
  /** For all listeners together; null for no limit. */
  callsPerMinute: number | null;
  timeoutMs?: number;
  /** A limiter on a shared store lets instances share the quota. */
  createLimiter?: LimiterFactory;
};

export function createModel(options: ModelOptions): Model {
  const { model: name, apiKey, callsPerMinute } = options;
  const provider = PROVIDERS[options.provider];
  const model = provider.connect(options);
  const breaker = new Breaker({ ...provider, model: name, apiKey }, options.timeoutMs ?? provider.timeoutMs);
  const quota = callsPerMinute === null ? null : createQuota(name, callsPerMinute, options.createLimiter);

  async function generate<T>({ system, prompt, schema, signal }: Question<T>): Promise<Answer<T>> {
    const result = await generateText({
      model,
      system: provider.instruct(system, schema),
      prompt,
      output: Output.object({ schema }),
      // Rules answer sooner than a retry, and spend no quota.
      maxRetries: 0,
      abortSignal: signal,
    });
    if (["length", "content-filter"].includes(result.finishReason)) throw new UnfinishedAnswer(result.finishReason);
    const { inputTokens: input = 0, outputTokens: output = 0 } = result.usage;
    return { ok: true, value: result.output, tokens: { input, output } };
  }

  async function ask<T>(question: Question<T>): Promise<Answer<T>> {
    question.signal.throwIfAborted();
    const obstacle = breaker.paused() ?? (await quota?.(question.caller));
    if (obstacle) return { ok: false, cause: obstacle, called: false };
    const outcome = await breaker.attempt((signal) => generate({ ...question, signal }), question.signal);
    return outcome.ok ? outcome.value : { ...outcome, called: true };
  }

  return { name, problem: () => breaker.problem(), ask };
}
