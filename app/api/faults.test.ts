import { randomBytes } from "node:crypto";
import { renameSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { Client, startApp } from "@/testing/api";
import { PROVIDER, temporaryFolder } from "@/testing/database";
import { startFakeServer } from "@/testing/fakes/server";
import { stalledModel } from "@/testing/stalled-model";

const NO_ROOM = /database could not be read or written.*disk has room/;

/** SQLite fails at its own size limit exactly as it does on a full disk. */
async function appOnSmallDisk(variables = {}) {
  const { database } = await startApp({ DATABASE_URL: `file:${temporaryFolder()}/test.db`, ...variables });
  const limitTo = (pages: number) => database.$queryRawUnsafe(`PRAGMA max_page_count = ${pages}`);
  return { fill: () => limitTo(1), makeRoom: () => limitTo(1e6) };
}

test("on a full disk a message is refused with the cause, reading goes on, and room cures it", async () => {
  const disk = await appOnSmallDisk();
  const client = new Client();
  const session = await client.create();
  const before = await client.say(session, "jazz");
  await client.send("PATCH", session, { title: "Kept" });
  await disk.fill();
  const response = await client.send("POST", `${session}/turns`, { text: "ジャズ".repeat(1300) });
  expect(response.status).toBe(503);
  expect((await response.json()).error.message).toMatch(NO_ROOM);
  expect((await client.read(session)).turns).toEqual([before]);
  await disk.makeRoom();
  expect((await client.say(session, "more")).tracks).toHaveLength(3);
});

test("a disk that fills in mid-turn fails that turn, which can be sent again", async () => {
  const model = await stalledModel();
  const disk = await appOnSmallDisk(model.variables);
  const client = new Client();
  const session = await client.create();
  const pending = client.say(session, "jazz");
  await model.called;
  await disk.fill();
  model.release();
  expect(await pending).toMatchObject({ status: "failed", reply: expect.stringMatching(NO_ROOM) });
  await disk.makeRoom();
  expect((await client.read(session)).turns).toMatchObject([
    { status: "failed", reply: expect.stringMatching(NO_ROOM) },
  ]);
  expect((await client.say(session, "jazz")).status).toBe("done");
});

test("a database file that is taken away is reported, and nothing is accepted until it is back", async () => {
  const file = `${temporaryFolder()}/test.db`;
  await startApp({ DATABASE_URL: `file:${file}` });
  const client = new Client();
  const session = await client.create();
  const before = await client.say(session, "jazz");
  renameSync(file, `${file}.moved`);
  expect((await client.send("GET", "/api/health")).status).toBe(503);
  writeFileSync(file, "");
  const response = await client.send("POST", `${session}/turns`, { text: "more" });
  expect([response.status, (await response.json()).error.code]).toEqual([503, "storage_failed"]);
  renameSync(`${file}.moved`, file);
  expect((await client.read(session)).turns).toEqual([before]);
  expect((await client.say(session, "more")).tracks).toHaveLength(3);
});

test(`${PROVIDER} keeps the longest message, and any character in a message or an id`, async () => {
  await startApp();
  const client = new Client();
  const session = await client.create();
  const texts = [randomBytes(3000).toString("base64"), 'jazz \0 \ud800 \'); DROP TABLE "Turn"; --'];
  for (const text of texts) await client.say(session, text);
  expect((await client.read(session)).turns).toMatchObject(texts.map((text) => ({ text, status: "done" })));
  expect((await client.send("POST", `${session}/feedback`, { trackId: "\0", rating: "like" })).status).toBe(404);
});

test("a database server that is down is named at start, without its password", async () => {
  const stopped = await startFakeServer(() => ({}));
  await stopped.close();
  const { host } = new URL(stopped.baseUrl);
  const error = await startApp({ DATABASE_URL: `postgresql://me:secret-word@${host}/music` }).catch(String);
  expect(error).toContain(`Cannot open PostgreSQL's ${host}/music. Check DATABASE_URL`);
  expect(error).not.toContain("secret-word");
});

test.each([400, 401, 500])("services that repeat a key in a %i get it into no reply, trace or log", async (status) => {
  const echo = await startFakeServer(({ url, headers }) => {
    const message = `Refused: ${url.href} ${JSON.stringify(headers)}`;
    return { status, json: { error: url.searchParams.has("api_key") ? 6 : { message }, message } };
  });
  onTestFinished(() => echo.close());
  const stderr = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => stderr.mockRestore());
  const keys = { GOOGLE_GENERATIVE_AI_API_KEY: "gemini-k3y", LASTFM_API_KEY: "lastfm-k3y", ADMIN_TOKEN: "admin-k3y" };
  const addresses = ["GEMINI", "LASTFM", "SPOTIFY", "YOUTUBE"].map((name) => [`${name}_BASE_URL`, echo.baseUrl]);
  await startApp({ ...keys, ...Object.fromEntries(addresses), MUSIC_SOURCES: "catalog,lastfm", LOG_LEVEL: "debug" });

  const client = new Client();
  const session = await client.create();
  const turn = await client.say(session, "Something like Portishead");
  const asAdmin = { authorization: `Bearer ${keys.ADMIN_TOKEN}` };
  const paths = [session, "/api/health", "/api/me/export", "/api/admin/overview", `/api/admin/turns/${turn.id}`];
  const replies = await Promise.all(paths.map((path) => client.send("GET", path, undefined, asAdmin)));
  expect(replies.map(({ ok }) => ok)).not.toContain(false);
  replies.push(await client.send("POST", "/api/me/history/user", { service: "lastfm", user: "someone" }));

  const log = stderr.mock.calls.join();
  expect(log).toContain(turn.id);
  expect(JSON.stringify(echo.requests)).toMatch(/gemini-k3y.*lastfm-k3y/);
  expect([log, ...(await Promise.all(replies.map((reply) => reply.text())))].join()).not.toContain("k3y");
});
