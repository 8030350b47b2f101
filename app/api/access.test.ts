import { expect, onTestFinished, test, vi } from "vitest";
import { INVITATION_DAYS } from "@/lib/contracts/listeners";
import { LIMITS } from "@/lib/server/http/limits";
import { Client, startApp } from "@/testing/api";
import { startFakeGemini } from "@/testing/fakes/gemini";
import { codeIn, historyFile, moveIn } from "@/testing/listening";
import { makeToken } from "@/testing/mcp";

const ON_A_NETWORK = { ALLOWED_HOSTS: "music.example", ADMIN_TOKEN: "the-token" };
const bearing = (token: string) => ({ authorization: `Bearer ${token}` });
const admin = (method: string, path: string, body?: object) =>
  new Client().send(method, `/api/admin${path}`, body, bearing(ON_A_NETWORK.ADMIN_TOKEN));
const invite = () => codeIn(admin("POST", "/invitations", { label: "Ana" }));
const accept = async (browser: Client, code: string) =>
  (await browser.send("POST", "/api/me/invitation", { code })).status;
const start = async (browser: Client, headers = {}) =>
  (await browser.send("POST", "/api/sessions", undefined, headers)).status;

async function invited(): Promise<Client> {
  const browser = new Client();
  await accept(browser, await invite());
  return browser;
}

async function withGuest(variables = {}) {
  const app = await startApp({ ...ON_A_NETWORK, ...variables });
  await (await app.deps()).toolbox.embeddings.settled();
  const [member, guest] = [await invited(), new Client()];
  const session = await member.create();
  await member.say(session, "Some jazz");
  await member.send("POST", `${session}/share`);
  return { member, guest, session, fork: await guest.create(`${session}/fork`) };
}

test("neither a stranger nor a guest can start a debate, import or make a token", async () => {
  const { guest } = await withGuest();
  const stranger = new Client();
  const calls = [
    ["/api/sessions", undefined],
    ["/api/me/tokens", { name: "Desk" }],
    ["/api/me/history", historyFile([["Low", "Words"]])],
    ["/api/me/history/user", { service: "listenbrainz", user: "ana" }],
  ] as const;
  for (const browser of [stranger, guest]) {
    expect(await (await browser.send("GET", "/api/me/access")).json()).toEqual({
      admitted: false,
      byInvitation: false,
    });
    for (const [path, body] of calls) {
      const response = await browser.send("POST", path, body);
      expect([response.status, (await response.json()).error.code], path).toEqual([403, "not_invited"]);
    }
  }
  expect(stranger.cookie).toBe("");
});

test("a guest continues a shared debate by rules and spends nothing of the key, until invited", async () => {
  const gemini = await startFakeGemini(() => ({}));
  onTestFinished(gemini.close);
  const key = { GOOGLE_GENERATIVE_AI_API_KEY: "key", GEMINI_BASE_URL: gemini.baseUrl, LLM_CALLS_PER_MINUTE: "999" };
  const { member, guest, fork } = await withGuest({ ...key, EMBEDDINGS: "gemini" });
  const spentBy = async (work: () => Promise<unknown>) => {
    const before = gemini.requests.length;
    await work();
    return gemini.requests.length - before;
  };
  const read = (browser: Client) => () => browser.send("POST", "/api/understand", { text: "Rain on a tin roof" });
  const goOn = async () => expect((await guest.say(fork, "Soul for a rainy harbour")).tracks).toHaveLength(3);
  for (const work of [goOn, read(guest), read(new Client())]) expect(await spentBy(work)).toBe(0);
  expect(await spentBy(read(member))).toBeGreaterThan(0);

  await accept(guest, await invite());
  expect(await spentBy(goOn)).toBeGreaterThan(0);
});

test("an invitation lets one browser in, and is not spent on one that has been invited", async () => {
  await startApp(ON_A_NETWORK);
  const code = await invite();
  expect(await accept(await invited(), code)).toBe(204);
  const browsers = [new Client(), new Client()];
  expect((await Promise.all(browsers.map((browser) => accept(browser, code)))).sort()).toEqual([204, 404]);
  expect((await Promise.all(browsers.map((browser) => start(browser)))).sort()).toEqual([201, 403]);
  expect(await (await admin("GET", "/invitations")).json()).toEqual({ access: "invited", invitations: [] });
});

test("an invitation can be revoked, and runs out", async () => {
  await startApp(ON_A_NETWORK);
  const revoked = await invite();
  const { invitations } = await (await admin("GET", "/invitations")).json();
  await admin("DELETE", `/invitations/${invitations[0].id}`);
  expect(await accept(new Client(), revoked)).toBe(404);
  const old = await invite();
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + (INVITATION_DAYS * 24 + 2) * 3_600_000 });
  onTestFinished(() => void vi.useRealTimers());
  expect(await accept(new Client(), old)).toBe(404);
});

test("a listener from before invitations were needed carries on, until the admin makes them a guest", async () => {
  const { settings } = await startApp({ ...ON_A_NETWORK, ACCESS: "open" });
  const browser = new Client();
  const { token } = await makeToken(browser);
  await startApp({ ...ON_A_NETWORK, DATABASE_URL: settings.databaseUrl });
  expect([await start(browser), await start(new Client())]).toEqual([201, 403]);

  const { listeners } = await (await admin("GET", "/listeners")).json();
  await admin("PATCH", `/listeners/${listeners[0].id}`, { admission: "guest" });
  expect(await start(browser)).toBe(403);
  expect((await new Client().send("POST", "/api/mcp", {}, bearing(token))).status).toBe(403);
});

test("moving in keeps an invitation and makes none", async () => {
  const { member, guest } = await withGuest();
  const second = new Client();
  await moveIn(second, guest);
  expect(await start(second)).toBe(403);
  await moveIn(member, guest);
  expect(await start(member)).toBe(201);
});

test("the admin needs no invitation, and trying tokens here counts as signing in", async () => {
  await startApp(ON_A_NETWORK);
  const browser = new Client();
  await browser.send("POST", "/api/admin/sign-in", { token: ON_A_NETWORK.ADMIN_TOKEN });
  expect(await start(browser)).toBe(201);
  await browser.send("DELETE", "/api/admin/sign-in");
  expect(await start(browser)).toBe(201);

  for (let guess = 0; guess < LIMITS.signIn.address; guess++) await start(new Client(), bearing(`guess-${guess}`));
  expect(await start(new Client(), bearing(ON_A_NETWORK.ADMIN_TOKEN))).toBe(429);
});

test.each([
  ["invited", true],
  ["open", false],
])("under ACCESS=%s a listener is told whether deleting everything shuts them out", async (ACCESS, byInvitation) => {
  await startApp({ ...ON_A_NETWORK, ACCESS });
  const browser = await invited();
  expect(await (await browser.send("GET", "/api/me/access")).json()).toEqual({ admitted: true, byInvitation });
  await browser.send("DELETE", "/api/me");
  expect((await start(browser)) === 403).toBe(byInvitation);
});
