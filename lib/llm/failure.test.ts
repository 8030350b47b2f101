import { readFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { testData } from "@/testing/data";
import { type FakeResponse, startFakeServer } from "@/testing/fakes/server";
import { createModel } from "./create-model";

const RECORDINGS = testData("services", "gemini");
const KEY = "secret-key-123";

async function answerTo(response: FakeResponse) {
  const { baseUrl, close } = await startFakeServer(() => response);
  onTestFinished(close);
  const model = createModel({ provider: "gemini", model: "m1", apiKey: KEY, baseUrl, callsPerMinute: null });
  const schema = z.object({ city: z.string() });
  return model.ask({
    caller: "planner",
    system: "Help.",
    prompt: "Where?",
    schema,
    signal: new AbortController().signal,
  });
}

function overQuota(quotaId: string, quotaValue: string) {
  return { error: { code: 429, message: "Quota", details: [{ violations: [{ quotaId, quotaValue }] }] } };
}

it.each<[string, FakeResponse, RegExp]>([
  ["an error wrapped in an array", { status: 429, json: [overQuota("RequestsPerDay", "20")] }, /midnight Pacific/],
  ["a model with no free tier", { status: 429, json: overQuota("RequestsPerDay", "0") }, /no quota for "m1"/],
  ["a 429 with no details", { status: 429, body: "slow down" }, /pause of 60 s/],
  ["a proxy's error page", { status: 502, body: "<h1>Oops</h1>" }, /busy or down \(502/],
  ["a sign-in page", { body: "<h1>Wi-Fi</h1>" }, /could not be read/],
  ["a blocked prompt", { json: { promptFeedback: { blockReason: "SAFETY" } } }, /safety filter/],
  ["an error that is a string", { status: 400, json: { error: "no such format" } }, /400, "no such format"/],
  ["an echoed key", { status: 400, json: { error: { message: `Bad: ${KEY}` } } }, /"Bad: \[key\]"/],
])("explains %s", async (_name, response, cause) => {
  expect(await answerTo(response)).toEqual({ ok: false, called: true, cause: expect.stringMatching(cause) });
});

it.skipIf(!RECORDINGS).each([
  ["generateContent.json-output", 200, '"value":{"city":"Mexico City"},"tokens":{"input":8,"output":20}'],
  ["generateContent", 200, "not in the form"],
  ["generateContent.max-tokens-no-parts", 200, "cut off"],
  ["generateContent.safety", 200, "safety filter"],
  ["error.400-thinking-level", 400, "Thinking level"],
  ["error.404-model", 404, "GEMINI_MODEL"],
  ["error.429-daily", 429, "midnight Pacific"],
])("reads Gemini's recorded %s", async (name, status, expected) => {
  const body = readFileSync(`${RECORDINGS}/${name}.json`, "utf8");
  expect(JSON.stringify(await answerTo({ status, body }))).toContain(expected);
});
