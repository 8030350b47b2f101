import { generateText, Output } from "ai";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { Breaker } from "./breaker";
import { UnfinishedAnswer } from "./failure";
import type { Answer, Model, Question } from "./model";
import { type Connection, PROVIDERS } from "./provider";
import { createQuota, type LimiterFactory } from "./quota";
import { sharePause } from "./shared-pause";

export type ModelOptions = Connection & {
  /** For all listeners together; null for no limit. */
  callsPerMinute: number | null;
  timeoutMs?: number;
  /** A limiter on a shared store lets instances share the quota and its pauses. */
  createLimiter?: LimiterFactory;
};

const ownLimiter: LimiterFactory = (options) => new RateLimiterMemory(options);

export function createModel(options: ModelOptions): Model {
  const { model: name, apiKey, baseUrl, callsPerMinute, createLimiter = ownLimiter } = options;
  const provider = PROVIDERS[options.provider];
  const model = provider.connect(options);
  const target = { ...provider, model: name, apiKey };
  const breaker = new Breaker(target, options.timeoutMs ?? provider.timeoutMs);
  const sharedPause = sharePause(target, baseUrl, createLimiter);
  const quota = callsPerMinute === null ? null : createQuota(name, callsPerMinute, createLimiter);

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

  async function paused(): Promise<string | null> {
    const foundElsewhere = breaker.paused() ? null : await sharedPause.read();
    if (foundElsewhere) breaker.remember(foundElsewhere);
    return breaker.paused();
  }

  async function ask<T>(question: Question<T>): Promise<Answer<T>> {
    question.signal.throwIfAborted();
    const obstacle = (await paused()) ?? (await quota?.(question.caller));
    if (obstacle) return { ok: false, cause: obstacle, called: false };
    const outcome = await breaker.attempt((signal) => generate({ ...question, signal }), question.signal);
    if (outcome.ok) return outcome.value;
    await sharedPause.announce(outcome.failure);
    return { ok: false, cause: outcome.failure.cause, called: true };
  }

  return { name, problem: () => breaker.problem(), ask };
}
