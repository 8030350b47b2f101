import { RateLimiterMemory } from "rate-limiter-flexible";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { startFakeGemini } from "@/testing/fakes/gemini";
import { FAULTS, RETRY_SECONDS, type Reply } from "@/testing/fakes/model";
import { startFakeOpenAi } from "@/testing/fakes/openai";
import { createModel, type ModelOptions } from "./create-model";
import type { Caller } from "./model";

const KEY = "secret-key-123";
const PICK = { pick: 2 };
const FAKES = { gemini: startFakeGemini, "openai-compatible": startFakeOpenAi };
const schema = z.object({ pick: z.number().describe("A candidate's number") });

async function start(provider: ModelOptions["provider"], reply: Reply, others: Partial<ModelOptions> = {}) {
  const fake = await FAKES[provider](reply);
  onTestFinished(fake.close);
  return { fake, ...open({ provider, baseUrl: fake.baseUrl, ...others }) };
}

function open(options: Partial<ModelOptions>) {
  const model = createModel({ provider: "gemini", model: "m1", apiKey: KEY, callsPerMinute: null, ...options });
  const ask = (caller: Caller = "planner", signal = new AbortController().signal) =>
    model.ask({ caller, system: "Be a judge.", prompt: "Pick one.", schema, signal });
  return { model, ask };
}

function inTurn(...replies: unknown[]): Reply {
  return () => replies.shift() ?? PICK;
}

function skip(seconds: number) {
  vi.setSystemTime(Date.now() + seconds * 1000);
}

afterEach(() => vi.useRealTimers());

describe.each(["gemini", "openai-compatible"] as const)("%s", (provider) => {
  it("sends the question, schema and key, and gives the value with its tokens", async () => {
    const { fake, ask } = await start(provider, inTurn());
    expect(await ask()).toEqual({ ok: true, value: PICK, tokens: { input: expect.any(Number), output: 3 } });
    expect(fake.calls).toMatchObject([{ prompt: "Pick one.", schema: { properties: { pick: { type: "number" } } } }]);
    expect(fake.calls[0]?.system).toMatch(provider === "gemini" ? /^Be a judge.$/ : /A candidate's number/);
    expect(JSON.stringify(fake.requests[0]?.headers)).toContain(KEY);
    expect(fake.requests[0]?.body).not.toMatch(/temperature|thinking/);
  });

  it.each([
    [FAULTS.overloaded, /busy or down/],
    [FAULTS.noParts, /cut off/],
    [FAULTS.cutOff, /cut off/],
    [FAULTS.safety, /safety filter/],
    [{ pick: "two" }, /not in the form/],
  ])("loses only one call to %s", async (fault, cause) => {
    const { fake, model, ask } = await start(provider, inTurn(fault));
    expect(await ask()).toEqual({ ok: false, called: true, cause: expect.stringMatching(cause) });
    expect([fake.calls.length, model.problem()]).toEqual([1, null]);
    expect(await ask()).toMatchObject({ ok: true });
  });

  it.each([
    [FAULTS.badKey, /refused the key.*_API_KEY/],
    [FAULTS.retired, /no model "m1".*_MODEL/],
  ])("recognises %s once, and reports it until a call succeeds", async (fault, cause) => {
    const { fake, model, ask } = await start(provider, inTurn(fault));
    expect(await ask()).toMatchObject({ ok: false, called: true });
    expect(await ask()).toEqual({ ok: false, called: false, cause: expect.stringMatching(cause) });
    expect(fake.calls).toHaveLength(1);
    skip(3601);
    expect(model.problem()).toMatch(cause);
    expect(await ask()).toMatchObject({ ok: true });
    expect(model.problem()).toBeNull();
  });

  it("pauses for as long as a 429 asks", async () => {
    vi.setSystemTime("2027-01-10T12:00Z");
    const { model, ask } = await start(provider, inTurn(FAULTS.minuteQuota));
    await ask();
    skip(RETRY_SECONDS - 1);
    expect(await ask()).toMatchObject({ called: false, cause: expect.stringContaining("21 s") });
    skip(1);
    expect(model.problem()).toBeNull();
    expect(await ask()).toMatchObject({ ok: true });
  });

  it("waits for a hanging server once, not at every stage", async () => {
    const { ask } = await start(provider, () => FAULTS.hang, { timeoutMs: 50 });
    expect(await ask()).toMatchObject({ called: true, cause: expect.stringContaining("did not answer within") });
    expect(await ask("judge")).toMatchObject({ called: false });
  });

  it("recognises a stopped server once", async () => {
    const { fake, model, ask } = await start(provider, inTurn());
    await fake.close();
    await ask();
    expect(model.problem()).toMatch(/could not be reached.*_BASE_URL/);
    expect(await ask()).toMatchObject({ called: false });
  });

  it("rejects when the listener stops the turn, and blames no one", async () => {
    const stop = new AbortController();
    const { model, ask } = await start(provider, () => {
      stop.abort(new Error("stopped"));
      return FAULTS.hang;
    });
    await expect(ask("planner", stop.signal)).rejects.toThrow("stopped");
    expect(model.problem()).toBeNull();
  });

  it("does not show a key that cannot be put in a header", async () => {
    const { ask } = await start(provider, inTurn(), { apiKey: "secret\nkey" });
    const answer = await ask();
    expect(answer.ok).toBe(false);
    expect(JSON.stringify(answer)).not.toContain("secret");
  });
});

it("rests until midnight Pacific once the day's quota is spent, whatever RetryInfo says", async () => {
  vi.setSystemTime("2027-01-10T20:30Z");
  const { ask } = await start("gemini", inTurn(FAULTS.dailyQuota));
  await ask();
  vi.setSystemTime("2027-01-11T07:59Z");
  expect(await ask()).toMatchObject({ called: false, cause: expect.stringContaining("midnight Pacific") });
  skip(60);
  expect(await ask()).toMatchObject({ ok: true });
});

it("keeps the longest pause when calls under way end differently", async () => {
  const { model, ask } = await start("gemini", inTurn(FAULTS.badKey, FAULTS.minuteQuota));
  await Promise.all([ask(), ask(), ask()]);
  expect(model.problem()).toContain("refused the key");
});

describe("instances that share a limiter", () => {
  /** One instance has met the fault. The others were running by then. */
  async function afterFault(fault: unknown) {
    const limiter = new RateLimiterMemory({ points: 1, duration: 60 });
    const { fake, ask } = await start("gemini", inTurn(fault), { createLimiter: () => limiter });
    const another = (options = {}) => open({ baseUrl: fake.baseUrl, createLimiter: () => limiter, ...options });
    const [twin, rekeyed, remodelled] = [another(), another({ apiKey: "new-key" }), another({ model: "m2" })];
    return { another, twin, rekeyed, remodelled, first: await ask() };
  }

  it.each([
    [FAULTS.badKey, 3600],
    [FAULTS.retired, 300],
    [FAULTS.dailyQuota, 12 * 3600],
  ])("recognise %s once between them, and end the pause together", async (fault, seconds) => {
    vi.setSystemTime("2027-01-10T20:00Z");
    const { twin, first } = await afterFault(fault);
    skip(seconds - 1);
    expect(await twin.ask()).toEqual({ ...first, called: false });
    expect(twin.model.problem()).toBe(first.cause);
    skip(1);
    expect(await twin.ask()).toMatchObject({ ok: true });
  });

  it("do not hold back another key, another model or a restart", async () => {
    const { another, rekeyed, remodelled } = await afterFault(FAULTS.dailyQuota);
    expect([await rekeyed.ask(), await remodelled.ask()]).toMatchObject([{ ok: true }, { ok: true }]);
    expect(await another().ask()).toMatchObject({ ok: true });
  });
});

describe("quota", () => {
  it("sheds the advocates, then the judge, then the planner, and starts afresh each minute", async () => {
    const { fake, ask } = await start("gemini", inTurn(), { callsPerMinute: 15 });
    const turn = async () => {
      const answers = [
        await ask("planner"),
        ...(await Promise.all([ask("advocate"), ask("advocate")])),
        await ask("judge"),
      ];
      return answers.map(({ ok }, index) => (ok ? "paaj"[index] : "-")).join("");
    };
    const turns = [];
    for (let count = 0; count < 8; count++) turns.push(await turn());
    expect(turns).toEqual(["paaj", "paaj", "p--j", "p--j", "p---", "p---", "p---", "----"]);
    expect(fake.calls).toHaveLength(15);
    skip(61);
    expect(await turn()).toBe("paaj");
  });

  it("is shared by instances that share a limiter", async () => {
    const limiter = new RateLimiterMemory({ points: 1, duration: 60 });
    const options = { callsPerMinute: 1, createLimiter: () => limiter };
    const [first, second] = [await start("gemini", inTurn(), options), await start("gemini", inTurn(), options)];
    expect(await first.ask()).toMatchObject({ ok: true });
    expect(await second.ask()).toMatchObject({ called: false, cause: expect.stringContaining("LLM_CALLS_PER_MINUTE") });
  });

  it("gives way to rules when the limiter's store is lost", async () => {
    const lost = () => Promise.reject(new Error("connection lost"));
    const { ask } = await start("gemini", inTurn(), {
      callsPerMinute: 5,
      createLimiter: () => ({ penalty: lost, reward: lost, get: lost, set: lost, delete: lost }),
    });
    expect(await ask()).toMatchObject({ called: false, cause: expect.stringContaining("database") });
  });
});
