import { describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { LIMITS } from "@/lib/server/http/limits";
import { Pacer } from "@/lib/sources/http/pacer";
import { saveImportedTracks } from "@/lib/store/imported-tracks";
import { sharedLimiters } from "@/lib/store/limiters";
import { responseCache } from "@/lib/store/response-cache";
import { Client, startApp } from "@/testing/api";
import { PROVIDER, temporaryDatabaseUrl } from "@/testing/database";
import { FAULTS } from "@/testing/fakes/model";
import { startFakeOpenAi } from "@/testing/fakes/openai";
import { createPostgresqlDatabase } from "@/testing/postgresql";
import { imported } from "@/testing/small-catalog";

const QUESTION = {
  caller: "planner",
  system: "Answer.",
  prompt: "A genre?",
  schema: z.object({ genre: z.string() }),
  signal: new AbortController().signal,
};

/** Started at the same moment on one empty database. */
async function twoInstances(variables = {}) {
  const shared = { DATABASE_URL: await temporaryDatabaseUrl(), ...variables };
  return Promise.all([startApp(shared), startApp(shared)]);
}

describe.runIf(PROVIDER === "postgresql")("instances on PostgreSQL", () => {
  test("share imports and the cache", async () => {
    const [one, other] = await twoInstances();
    const before = (await other.deps()).catalog.size.tracks;
    await saveImportedTracks(one.database, new Map([["key", imported("The Unheard", "Only Song")]]));
    await expect.poll(async () => (await other.deps()).catalog.size.tracks, { timeout: 50_000 }).toBe(before + 1);
    const reply = { body: "{}", expiresAt: Date.now() + 60_000 };
    await responseCache(one.database).set("request", reply);
    expect(await responseCache(other.database).get("request")).toEqual(reply);
  });

  test("share request limits", async () => {
    const apps = await twoInstances();
    const attempts = apps.flatMap(({ limits }) =>
      Array.from({ length: LIMITS.signIn.address }, () => limits.count(new Request("http://127.0.0.1"), "signIn")),
    );
    expect((await Promise.all(attempts)).filter((refusal) => refusal === null)).toHaveLength(LIMITS.signIn.address);
  });

  test("share the model's quota", async () => {
    const fake = await startFakeOpenAi(() => ({ genre: "funk" }));
    onTestFinished(() => fake.close());
    const apps = await twoInstances({ LLM_BASE_URL: fake.baseUrl, LLM_MODEL: "fake", LLM_CALLS_PER_MINUTE: "3" });
    const models = await Promise.all(apps.map(async (app) => (await app.deps()).model));
    for (const model of [...models, ...models, ...models]) await model.ask(QUESTION);
    expect(fake.calls).toHaveLength(3);
  });

  test("recognise a bad key once between them", async () => {
    const fake = await startFakeOpenAi(() => FAULTS.badKey);
    onTestFinished(() => fake.close());
    const apps = await twoInstances({ LLM_BASE_URL: fake.baseUrl, LLM_MODEL: "fake", LLM_API_KEY: "wrong" });
    const models = await Promise.all(apps.map(async (app) => (await app.deps()).model));
    for (const model of models) expect((await model.ask(QUESTION)).cause).toContain("refused the key");
    expect(fake.calls).toHaveLength(1);
  });

  test("share a music service's rate", async () => {
    const rate = { calls: 1, seconds: 60, pauseSeconds: 60 };
    const pacers = (await twoInstances()).map(({ database }) => new Pacer("service", rate, sharedLimiters(database)));
    const waiter = { priority: 0, signal: new AbortController().signal, latestStart: () => Date.now() };
    expect((await Promise.all(pacers.map((pacer) => pacer.admit(waiter)))).filter(Boolean)).toHaveLength(1);
  });

  test("outlive their connections, and say so when the database is gone", async () => {
    const { url, drop } = await createPostgresqlDatabase();
    onTestFinished(drop);
    const { database } = await startApp({ DATABASE_URL: url });
    const client = new Client();
    const session = await client.create();
    const cut = database.$executeRaw`SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database()`;
    await expect(cut).rejects.toThrow();
    await expect.poll(async () => (await client.send("GET", session)).status).toBe(200);

    await drop();
    const response = await client.send("POST", `${session}/turns`, { text: "jazz" });
    expect([response.status, (await response.json()).error.code]).toEqual([503, "storage_failed"]);
  });
});
