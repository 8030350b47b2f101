import { readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { LIMITS } from "@/lib/server/http/limits";
import { Client, startApp } from "@/testing/api";

const from = (forwardedFor: string) => ({ "x-forwarded-for": forwardedFor });
const signIn = (headers = {}) => new Client().send("POST", "/api/admin/sign-in", { token: "wrong" }, headers);

/** How many of `times` requests were not refused for being too many. */
async function admitted(times: number, send: (index: number) => Promise<Response>) {
  const responses = await Promise.all(Array.from({ length: times }, (_, index) => send(index)));
  return responses.filter(({ status }) => status !== 429).length;
}

test("one listener's flood is refused with the limit and the wait, costs others nothing, and is forgiven", async () => {
  await startApp();
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const [flooder, neighbour] = [new Client(), new Client()];
  const [flooded, calm] = [await flooder.create(), await neighbour.create()];
  const send = () => flooder.send("POST", `${flooded}/turns`, {});
  expect(await admitted(LIMITS.turns.listener + 5, send)).toBe(LIMITS.turns.listener);

  const refused = await send();
  expect(refused.headers.get("retry-after")).toBe("60");
  expect((await refused.json()).error).toEqual({
    code: "rate_limited",
    message: "Too many messages: one listener may send 120 a minute. Try again in 60 s.",
  });
  expect((await flooder.send("GET", flooded)).status).toBe(200);
  expect((await neighbour.send("POST", `${calm}/turns`, {})).status).toBe(400);
  vi.setSystemTime(Date.now() + 61_000);
  expect((await send()).status).toBe(400);
});

test.each([
  ["a made-up address is ignored", {}, (n) => `192.0.2.${n}, 127.0.0.1`, 30],
  ["a trusted proxy's clients count apart", { TRUST_PROXY: "on" }, (n) => `192.0.2.${n}, 127.0.0.1`, 40],
  ["only the proxy's own entry counts", { TRUST_PROXY: "on" }, (n) => `192.0.2.${n}, 198.51.100.1, 127.0.0.1`, 30],
  ["an IPv6 network is one address", {}, (n) => (n % 2 ? `2001:db8::${n}` : `2001:DB8:0:0:${n}:1:1:1`), 30],
  ["RATE_LIMIT=off lifts the limits", { RATE_LIMIT: "off" }, () => "127.0.0.1", 40],
])("%s", async (_name, variables, addressOf, expected) => {
  await startApp(variables);
  expect(await admitted(40, (index) => signIn(from(addressOf(index))))).toBe(expected);
});

test("guessing bearer tokens locks that address out, so that a right guess shows nothing", async () => {
  await startApp({ ADMIN_TOKEN: "the-token" });
  const overview = (token: string, address: string) =>
    new Client().send("GET", "/api/admin/overview", undefined, { authorization: `Bearer ${token}`, ...from(address) });
  for (let guess = 0; guess < LIMITS.signIn.address; guess++) {
    expect((await overview(`guess-${guess}`, "192.0.2.1")).status).toBe(401);
  }
  expect((await overview("the-token", "192.0.2.1")).status).toBe(429);
  expect((await overview("the-token", "192.0.2.2")).status).toBe(200);
});

test("the password of a proxy in front is not taken for a guess at a token", async () => {
  await startApp();
  const headers = { authorization: `Basic ${btoa("household:password")}` };
  const signedOut = () => new Client().send("GET", "/api/admin/overview", undefined, headers);
  await admitted(LIMITS.signIn.address, signedOut);
  expect((await new Client().send("POST", "/api/sessions", undefined, headers)).status).toBe(201);
});

test.each([
  ["POST", "/api/mcp", LIMITS.mcp.listener],
  ["GET", "/api/media", LIMITS.media.listener],
  ["POST", "/api/me/history", LIMITS.uploads.listener],
  ["POST", "/api/me/transfer/claim", LIMITS.signIn.listener],
])("%s %s has a limit of its own", async (method, path, most) => {
  await startApp();
  const client = new Client();
  await client.create();
  expect(await admitted(most + 1, () => client.send(method, path))).toBe(most);
});

test("the manual states every limit", () => {
  const manual = readFileSync(new URL("../../docs/deployment.md", import.meta.url), "utf8").replaceAll(",", "");
  for (const { listener, address } of Object.values(LIMITS)) expect(manual).toContain(`| ${listener} | ${address} |`);
});
