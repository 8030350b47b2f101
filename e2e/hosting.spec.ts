import { type APIRequestContext, test as base, expect } from "@playwright/test";
import { sessionSchema } from "@/lib/contracts/api";
import { type Turn, turnSchema } from "@/lib/contracts/turn";
import { startFakeServer } from "@/testing/fakes/server";
import { createPostgresqlDatabase, POSTGRESQL_URL } from "@/testing/postgresql";
import { type ServerProcess, startServer } from "./server-process";

type Start = (variables?: Record<string, string>) => Promise<ServerProcess>;

/** Starts real servers that share the test's own home folder, with the request limits on. */
const test = base.extend<{ start: Start }>({
  start: async ({ browserName: _ }, use, { config, testId }) => {
    const usual = config.webServer?.env ?? {};
    const own = { BEATDEBATE_HOME: `${usual.BEATDEBATE_HOME}/${testId}`, RATE_LIMIT: "on" };
    const started: ServerProcess[] = [];
    await use(async (variables) => {
      const server = await startServer({ ...usual, ...own, ...variables });
      started.push(server);
      return server;
    });
    await Promise.all(started.map((server) => server.kill("SIGKILL")));
  },
});

test.describe.configure({ timeout: 180_000 });

/** One session, reached through whichever server. A cookie holds for every port of a host. */
async function conversation(request: APIRequestContext, first: ServerProcess) {
  const { id } = await (await request.post(`${first.address}/api/sessions`)).json();
  const url = ({ address }: ServerProcess) => `${address}/api/sessions/${id}`;
  return {
    say: async (server: ServerProcess, text: string, key: string = crypto.randomUUID()): Promise<Turn> => {
      const headers = { accept: "application/json", "idempotency-key": key };
      return turnSchema.parse(await (await request.post(`${url(server)}/turns`, { data: { text }, headers })).json());
    },
    turns: async (server: ServerProcess) => sessionSchema.parse(await (await request.get(url(server))).json()).turns,
  };
}

test("one conversation crosses two instances on PostgreSQL, and outlives the one that is killed", async ({
  request,
  start,
}) => {
  test.skip(!POSTGRESQL_URL, "Needs PostgreSQL: set BEATDEBATE_TEST_POSTGRESQL, or run .ci/run.");
  const database = await createPostgresqlDatabase();
  let isStalled = false;
  // An empty answer leaves a turn to the rules, and none keeps it running.
  const model = await startFakeServer(() => (isStalled ? "hang" : { json: {} }));
  try {
    const shared = { DATABASE_URL: database.url };
    const stalling = { ...shared, LLM_BASE_URL: model.baseUrl, LLM_MODEL: "stalling" };
    const [doomed, survivor] = await Promise.all([start(stalling), start(shared)]);
    const { say, turns } = await conversation(request, doomed);
    const first = await say(doomed, "Some jazz", "first");
    expect(await say(survivor, "Some jazz", "first")).toEqual(first);
    const second = await say(survivor, "More like the second one");
    expect(second.understanding.references[0].trackIds).toEqual([first.tracks[1].id]);

    isStalled = true;
    const cutOff = expect(say(doomed, "but slower")).rejects.toThrow();
    await expect.poll(async () => (await turns(survivor)).at(2)?.status).toBe("running");
    const queued = say(survivor, "more");
    await expect.poll(() => turns(survivor)).toHaveLength(4);
    await doomed.kill("SIGKILL");
    await Promise.all([cutOff, queued]);
    await say(survivor, "but slower");

    const all = await turns(survivor);
    expect(all.slice(0, 2)).toEqual([first, second]);
    expect(all.map(({ status }) => status)).toEqual(["done", "done", "failed", "done", "done"]);
    expect(new Set(all.flatMap(({ tracks }) => tracks.map(({ id }) => id))).size).toBe(12);
  } finally {
    await Promise.all([model.close(), database.drop()]);
  }
});

test("after kill -9 under load, SQLite opens with every answer whole and no turn running", async ({
  request,
  start,
}) => {
  let server = await start();
  // One after another, so that the first one's cookie serves them all.
  const talks = [];
  while (talks.length < 6) talks.push(await conversation(request, server));
  const answered: Turn[] = [];
  for (const killAt of [3, 10]) {
    const doomed = server;
    await Promise.allSettled(
      talks.map(async ({ say }) => {
        while (answered.push(await say(doomed, "Some rock")) < killAt);
        await doomed.kill("SIGKILL");
      }),
    );
    server = await start();
    const kept = (await Promise.all(talks.map(({ turns }) => turns(server)))).flat();
    expect(answered.length).toBeGreaterThanOrEqual(killAt);
    expect(kept).toEqual(expect.arrayContaining(answered));
    for (const { status, tracks } of kept) expect(`${status} ${tracks.length}`).toMatch(/^(done 3|failed 0)$/);
  }
  for (const { say } of talks) expect((await say(server, "Some rock")).tracks).toHaveLength(3);
});

test("a real server counts by the socket's address, and its pages hold no key", async ({ request, start }) => {
  const keys = { ADMIN_TOKEN: "admin-k3y", LASTFM_API_KEY: "lastfm-k3y", LLM_API_KEY: "model-k3y" };
  const { address } = await start(keys);
  for (const path of ["/", "/taste", "/admin"]) {
    const page = await request.get(address + path, { headers: { authorization: `Bearer ${keys.ADMIN_TOKEN}` } });
    expect([page.status(), (await page.text()).includes("k3y")]).toEqual([200, false]);
  }
  const statuses = [];
  for (let attempt = 0; attempt <= 30; attempt++) {
    const wrong = { data: { token: "wrong" }, headers: { "x-forwarded-for": `192.0.2.${attempt}` } };
    statuses.push((await request.post(`${address}/api/admin/sign-in`, wrong)).status());
  }
  expect(statuses.slice(-2)).toEqual([401, 429]);
});

test("a wrong method is refused in the API's error format", async ({ request }) => {
  const response = await request.get("/api/understand");
  expect([response.status(), (await response.json()).error.code]).toEqual([405, "wrong_method"]);
});

test("a server whose database does not open never says that it is ready", async ({ start }) => {
  await expect(start({ DATABASE_URL: `file:${import.meta.dirname}` })).rejects.toThrow("stopped before it was ready");
});

test("a page runs its own scripts and none that markup brings in, and refuses a foreign host", async ({ page }) => {
  await Promise.all([page.waitForResponse("**/api/health"), page.goto("/")]);
  const violated = await page.evaluate(
    () =>
      new Promise((resolve) => {
        document.addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        document.body.insertAdjacentHTML("beforeend", `<img src="data:," onerror="document.title = 'ran'">`);
      }),
  );
  expect(violated).toBe("script-src-attr");
  expect(await page.title()).not.toBe("ran");
  expect((await page.request.get("/", { headers: { host: "other.example" } })).status()).toBe(403);
});
