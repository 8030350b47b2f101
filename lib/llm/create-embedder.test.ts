import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { temporaryFolder } from "@/testing/database";
import { EMBEDDINGS_FOLDER, realEmbedder } from "@/testing/embeddings";
import { startFakeGemini } from "@/testing/fakes/gemini";
import { FAULTS } from "@/testing/fakes/model";
import { type FakeHandler, startFakeServer } from "@/testing/fakes/server";
import { createEmbedder } from "./create-embedder";

const dot = (a: Float32Array, b: Float32Array) => a.reduce((sum, value, index) => sum + value * b[index], 0);

async function serve(handler: FakeHandler) {
  const server = await startFakeServer(handler);
  onTestFinished(server.close);
  return server;
}

describe("gemini", () => {
  async function start(embedFault?: () => unknown) {
    const fake = await startFakeGemini(() => null, { embedFault });
    onTestFinished(fake.close);
    const folder = temporaryFolder();
    return {
      fake,
      folder,
      open: () => createEmbedder({ provider: "gemini", apiKey: "key", baseUrl: fake.baseUrl, folder }),
    };
  }

  it("gives vectors of length 1, for one text or more than a batch", async () => {
    const embedder = await (await start()).open();
    const [one] = await embedder.embed(["slow sad songs"]);
    const many = await embedder.embed([...Array.from({ length: 120 }, String), "slow sad songs"]);
    expect([embedder.name(), await embedder.ready, one.length]).toEqual(["gemini-embedding-2", true, 768]);
    expect(dot(one, many[120])).toBeCloseTo(1);
  });

  it("computes a kept text once, across callers and restarts", async () => {
    const { fake, open } = await start();
    const embedder = await open();
    const [[jazz, rock]] = await Promise.all([
      embedder.embedKept(["jazz", "rock", "jazz"]),
      embedder.embedKept(["rock"]),
    ]);
    expect((await (await open()).embedKept(["rock", "jazz", "__proto__"])).slice(0, 2)).toEqual([rock, jazz]);
    expect(fake.embedded).toEqual(["jazz", "rock", "__proto__"]);
  });

  it("computes a damaged file again", async () => {
    const { folder, open } = await start();
    const before = await (await open()).embedKept(["jazz"]);
    writeFileSync(path.join(folder, readdirSync(folder)[0]), '[["jazz", "AA');
    expect(await (await open()).embedKept(["jazz"])).toEqual(before);
  });

  it("keeps what it had when the day's quota ran out, and stops calling", async () => {
    const faults = [null, FAULTS.dailyQuota];
    const { fake, open } = await start(() => faults.shift());
    const texts = Array.from({ length: 150 }, (_, index) => `word${index}`);
    vi.setSystemTime("2027-01-10T20:00Z");
    onTestFinished(() => void vi.useRealTimers());
    const embedder = await open();
    await expect(embedder.embedKept(texts)).rejects.toThrow("midnight Pacific");
    await expect(embedder.embed(["jazz"])).rejects.toThrow(embedder.problem() ?? "no problem");
    expect(fake.requests).toHaveLength(2);
    await (await open()).embedKept(texts);
    expect(fake.embedded).toEqual(texts);
  });

  it("sits out a short pause for kept texts", async () => {
    const replies = [{ status: 429, headers: { "retry-after": "0.05" } }];
    const { baseUrl } = await serve(() => replies.shift() ?? { json: { embedding: { values: [3, 4] } } });
    const embedder = await createEmbedder({ provider: "gemini", apiKey: "key", baseUrl, folder: temporaryFolder() });
    expect(await embedder.embedKept(["jazz"])).toEqual([Float32Array.of(0.6, 0.8)]);
  });
});

describe("local", () => {
  it("puts texts of like meaning close together, whatever else is in the batch", async (context) => {
    const embedder = await realEmbedder(context);
    const [wish, near, far] = await embedder.embed(["music for the gym", "workout songs", "a lullaby ".repeat(400)]);
    expect(dot(wish, wish)).toBeCloseTo(1);
    expect(dot(wish, near)).toBeGreaterThan(dot(wish, far) + 0.3);
    expect(await embedder.embed(["workout songs"])).toEqual([near]);
    await expect(embedder.embed(["jazz"], AbortSignal.abort(new Error("stopped")))).rejects.toThrow("stopped");
  });

  it("downloads in the background, with progress", async (context) => {
    await realEmbedder(context);
    const seen: (string | null)[] = [];
    const hub = await serve(({ url }) => {
      seen.push(embedder.problem());
      const body = readFileSync(path.join(EMBEDDINGS_FOLDER, url.pathname.replace("/resolve/main", "")));
      return { body, headers: { "content-length": String(body.length) } };
    });
    const embedder = await createEmbedder({ provider: "local", folder: temporaryFolder(), hubUrl: hub.baseUrl });
    expect(embedder.name()).toBeNull();
    await expect(embedder.embed(["jazz"])).rejects.toThrow("loading");
    expect((await embedder.embedKept(["jazz"]))[0]).toHaveLength(384);
    expect(seen).toContainEqual(expect.stringMatching(/\d%/));
    expect([embedder.name(), embedder.problem()]).toEqual(["Xenova/all-MiniLM-L6-v2", null]);
  });

  it("needs no network once it has the model", async (context) => {
    await realEmbedder(context);
    const folder = temporaryFolder();
    cpSync(path.join(EMBEDDINGS_FOLDER, "Xenova"), path.join(folder, "Xenova"), { recursive: true });
    const hub = await serve(() => ({ status: 503 }));
    expect(await (await createEmbedder({ provider: "local", folder, hubUrl: hub.baseUrl })).ready).toBe(true);
    expect(hub.requests).toEqual([]);
  });

  it("reports a failed download", async () => {
    const hub = await serve(() => ({ status: 503 }));
    await hub.close();
    const embedder = await createEmbedder({ provider: "local", folder: temporaryFolder(), hubUrl: hub.baseUrl });
    expect([await embedder.ready, embedder.name()]).toEqual([false, null]);
    expect(embedder.problem()).toContain("EMBEDDINGS=off");
    await expect(embedder.embedKept(["jazz"])).rejects.toThrow("EMBEDDINGS=off");
  });
});
