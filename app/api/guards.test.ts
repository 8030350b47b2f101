import { expect, test } from "vitest";
import { errorSchema, healthSchema } from "@/lib/contracts/api";
import { understandingSchema } from "@/lib/contracts/understanding";
import { Client, ORIGIN, startApp } from "@/testing/api";

async function refusal(pending: Promise<Response>) {
  const response = await pending;
  return { status: response.status, ...errorSchema.parse(await response.json()).error };
}

test("health says what the app runs on", async () => {
  await startApp();
  const health = healthSchema.parse(await (await new Client().send("GET", "/api/health")).json());
  expect(health).toMatchObject({ ok: true, model: null, embeddings: null, sources: ["catalog"] });
  expect(health.catalog.tracks).toBeGreaterThan(health.catalog.artists);
});

test("understanding a text stores nothing", async () => {
  const { database } = await startApp();
  const response = await new Client().send("POST", "/api/understand", { text: "Bands like Radiohead" });
  expect(understandingSchema.parse(await response.json()).entities).toMatchObject([{ value: "Radiohead" }]);
  expect([await database.listener.count(), await database.turn.count()]).toEqual([0, 0]);
});

test("a foreign host, a foreign origin and an unknown path are refused", async () => {
  await startApp();
  const client = new Client();
  const foreignHost = client.send("GET", "/api/health", undefined, { host: "other.example" });
  expect(await refusal(foreignHost)).toMatchObject({ status: 403, code: "foreign_host" });
  const foreignOrigin = client.send("POST", "/api/sessions", undefined, { origin: "https://other.example" });
  expect(await refusal(foreignOrigin)).toMatchObject({ status: 403, code: "foreign_origin" });
  expect(await refusal(client.send("GET", "/api/nothing"))).toMatchObject({ status: 404, code: "not_found" });
  expect((await client.send("POST", "/api/sessions", undefined, { origin: ORIGIN })).status).toBe(201);
});

test("a bad body is refused with its cause, and makes no turn", async () => {
  await startApp();
  const client = new Client();
  const session = await client.create();
  const cases: [unknown, number, string][] = [
    ["{", 400, "not JSON"],
    [undefined, 400, "not JSON"],
    [{}, 400, "Send a text or an action."],
    [{ text: "  " }, 400, "Say what you would like to hear."],
    [{ text: "jazz", count: 26 }, 400, "count"],
    [{ text: "a".repeat(4001) }, 400, "4000 characters"],
    [{ text: "a".repeat(70_000) }, 413, "64 kB"],
  ];
  for (const [body, status, cause] of cases) {
    const answer = await refusal(client.send("POST", `${session}/turns`, body));
    expect(answer).toMatchObject({ status, message: expect.stringContaining(cause) });
  }
  expect((await client.read(session)).turns).toEqual([]);
});

test("a lost database gives a clear error", async () => {
  const { database } = await startApp();
  await database.$executeRaw`DROP TABLE "ListenerSecret"`;
  const answer = await refusal(new Client().send("POST", "/api/sessions"));
  expect(answer).toMatchObject({ status: 503, code: "storage_failed" });
});
