import { expect, test } from "vitest";
import { makeTurn, turnSchema } from "@/lib/contracts/turn";
import { openApp } from "@/lib/server/app";
import { finishedTurn } from "@/lib/server/turns/live-turn";
import { findSession } from "@/lib/store/sessions";
import { acceptTurn } from "@/lib/store/turns";
import { Client, startApp, streamParts } from "@/testing/api";
import { stalledModel } from "@/testing/stalled-model";

async function conversation(variables = {}) {
  const app = await startApp(variables);
  const client = new Client();
  return { app, client, session: await client.create() };
}

async function runningTurn() {
  const model = await stalledModel();
  const { app, client, session } = await conversation(model.variables);
  const response = await client.send("POST", `${session}/turns`, { text: "Some jazz" });
  await model.called;
  const { id, turns } = await client.read(session);
  expect(turns).toMatchObject([{ status: "running", text: "Some jazz" }]);
  return { app, client, session, model, response, id, turnId: turns[0].id };
}

test("a turn streams its stages, and is stored as it ended", async () => {
  const { app, client, session } = await conversation();
  const response = await client.send("POST", `${session}/turns`, { text: "Some jazz" });
  expect(response.headers.get("x-vercel-ai-ui-message-stream")).toBe("v1");
  const parts = await streamParts(response);
  const stages = [...new Set(parts.map((part) => part.type).filter((type) => type.startsWith("data-")))];
  expect(stages.slice(0, 2)).toEqual(["data-turn", "data-plan"]);
  expect(stages.slice(2).sort()).toEqual(["data-argument", "data-shortlist"]);

  const [accepted, finished] = parts
    .filter((part) => part.type === "data-turn")
    .map(({ data }) => turnSchema.parse(data));
  expect([accepted.status, finished.status, finished.tracks.length]).toEqual(["running", "done", 3]);
  expect(parts.find((part) => part.type === "text-delta")?.delta).toBe(finished.reply);
  expect((await client.read(session)).turns).toEqual([finished]);
  expect(await app.database.turn.findFirst()).toMatchObject({ status: "done", trace: expect.any(String) });
});

test("a resent request makes no second turn, and its key serves no other request", async () => {
  const { client, session } = await conversation();
  const key = { "idempotency-key": "once" };
  const [first, twin] = await Promise.all([1, 2].map(() => client.say(session, "Some jazz", key)));
  expect([twin, await client.say(session, "Some jazz", key)]).toEqual([first, first]);
  expect((await client.send("POST", `${session}/turns`, { text: "Disco" }, key)).status).toBe(422);
  expect((await client.read(session)).turns).toHaveLength(1);
});

test("turns sent at once run in order, so none repeats another's tracks", async () => {
  const { client, session } = await conversation();
  const turns = await Promise.all([1, 2, 3].map(() => client.say(session, "Some jazz")));
  expect(new Set(turns.flatMap((turn) => turn.tracks.map((track) => track.id))).size).toBe(9);
});

test("one seed gives two listeners the same picks", async () => {
  const { client, session } = await conversation({ SEED: "7" });
  const other = new Client();
  const { tracks } = await other.say(await other.create(), "Some jazz");
  expect((await client.say(session, "Some jazz")).tracks).toEqual(tracks);
});

test("a turn outlives its connection, and can be followed again from the start", async () => {
  const { client, session, model, response, turnId } = await runningTurn();
  await response.body?.cancel();
  const resumed = await client.send("GET", `${session}/turns/${turnId}/stream`);
  model.release();
  const parts = await streamParts(resumed);
  expect(parts.filter((part) => part.type === "data-turn")).toMatchObject([
    { data: { status: "running" } },
    { data: { status: "done" } },
  ]);
  expect((await client.read(session)).turns[0].tracks).toHaveLength(3);
});

test("a stopped turn ends its stream and frees the session", async () => {
  const { client, session, model, response, turnId } = await runningTurn();
  const stopped = await (await client.send("POST", `${session}/turns/${turnId}/stop`)).json();
  expect(stopped).toMatchObject({ status: "stopped", tracks: [] });
  expect((await streamParts(response)).findLast((part) => part.type === "data-turn")?.data).toEqual(stopped);
  model.release();
  expect((await client.say(session, "Disco")).status).toBe("done");
});

test("another instance can queue behind a running turn, and stop it", async () => {
  const { app, id, turnId } = await runningTurn();
  const other = await openApp({ ...app.settings, model: null });
  const session = await findSession(other.database, id);
  const queued = await other.turns.submit(session, { text: "Disco" });
  expect(await other.turns.settleAbandoned(id)).toHaveLength(2);
  expect((await other.turns.stop(session, turnId)).status).toBe("stopped");
  expect((await finishedTurn(queued)).status).toBe("done");
  await other.close();
});

test("a session deleted in mid-turn stays deleted", async () => {
  const { app, client, session, response } = await runningTurn();
  await client.send("DELETE", session);
  expect((await streamParts(response)).at(-1)?.type).toBe("finish");
  expect(await app.database.turn.count()).toBe(0);
});

test("a turn left by a dead process reads as failed and holds up no other", async () => {
  const { app, client, session } = await conversation();
  const turn = makeTurn({ id: "left", createdAt: new Date().toISOString(), text: "Some jazz" });
  const origin = { request: "{}", idempotencyKey: null, runner: "elsewhere 1 0" };
  await acceptTurn(app.database, (await client.read(session)).id, { turn, ...origin });
  await app.database.turn.updateMany({ data: { aliveAt: new Date(0) } });
  await client.say(session, "Some jazz");
  expect((await client.read(session)).turns).toMatchObject([{ status: "failed" }, { status: "done" }]);
});

test("a turn that throws is stored as failed", async () => {
  const { app, client, session } = await conversation();
  await app.database.$executeRaw`DROP TABLE "ListeningHistory"`;
  const turn = await client.say(session, { action: { type: "new-for-me" } });
  expect(turn).toMatchObject({ status: "failed", reply: expect.stringContaining("database") });
  expect((await client.read(session)).turns).toEqual([turn]);
});
