import { expect, it, onTestFinished } from "vitest";
import {
  correctionSchema,
  inspectionSchema,
  overviewSchema,
  sessionPageSchema,
  trialSchema,
  turnPageSchema,
} from "@/lib/contracts/admin";
import { makeTurn } from "@/lib/contracts/turn";
import { FEW_TURNS, PAGE_SIZE } from "@/lib/store/admin/lists";
import { commandListener } from "@/lib/store/listeners";
import { createSession } from "@/lib/store/sessions";
import { turnColumns } from "@/lib/store/turn-rows";
import { Client, startApp } from "@/testing/api";
import { startFakeGemini } from "@/testing/fakes/gemini";
import { FAULTS } from "@/testing/fakes/model";
import { scriptedModel } from "@/testing/scripted-model";

const ADMIN_TOKEN = "test-admin-token";
const call = (method, path, body?) =>
  new Client().send(method, `/api/admin${path}`, body, { authorization: `Bearer ${ADMIN_TOKEN}` });
const get = async (path, schema) => schema.parse(await (await call("GET", path)).json());
const textsOf = async (query) => (await get(`/turns?${query}`, turnPageSchema)).turns.map(({ text }) => text);
const titlesOf = async (query) =>
  (await get(`/sessions?${query}`, sessionPageSchema)).sessions.map(({ title }) => title);

/** Two sessions. One has a disliked track and a resolved reference, the other a reference to nothing. */
async function converse() {
  await startApp({ ADMIN_TOKEN });
  const listener = new Client();
  const session = await listener.create();
  const first = await listener.say(session, "Like Björk");
  await listener.send("POST", `${session}/feedback`, { trackId: first.tracks[0].id, rating: "dislike" });
  const second = await listener.say(session, "More like the second one, but jazzier");
  await listener.say(await listener.create(), "Why that one?");
  return { listener, session, sessionId: session.split("/").at(-1), first, second };
}

/** Stores one answered turn for each set of columns, each in a session of its own. */
async function store(columns: object[]) {
  const { database } = await startApp({ ADMIN_TOKEN });
  const listenerId = await commandListener(database);
  for (const [index, own] of columns.entries()) {
    const turn = makeTurn({ id: `t${index}`, createdAt: "2026-01-01T10:00:00Z", text: `${index}`, status: "done" });
    const { id: sessionId } = await createSession(database, listenerId);
    await database.turn.create({ data: { ...turnColumns(turn, null), sessionId, position: 1, runner: "a", ...own } });
  }
  await database.session.updateMany({ data: { updatedAt: new Date(0) } });
}

it("searches and filters turns and sessions", async () => {
  const { first, second, sessionId } = await converse();
  expect(await textsOf("")).toEqual(["Why that one?", second.text, first.text]);
  expect(await textsOf("q=BJORK+like")).toEqual([first.text]);
  expect(await textsOf("q=%25")).toEqual([]);
  expect(await textsOf("flags=disliked")).toEqual([first.text]);
  expect(await textsOf("flags=unresolved")).toEqual(["Why that one?"]);
  expect(await textsOf("flags=unresolved,disliked")).toEqual([]);
  expect(await textsOf(`session=${sessionId}`)).toEqual([second.text, first.text]);
  expect(await titlesOf("flags=unresolved")).toEqual(["Why that one?"]);
  expect((await get("/sessions?q=jazzier", sessionPageSchema)).sessions).toMatchObject([{ id: sessionId, turns: 2 }]);
  for (const query of ["flags=odd", "after=odd"]) expect((await call("GET", `/turns?${query}`)).status).toBe(400);
});

it("flags unsure turns and fallbacks", async () => {
  await store([{ confidence: 0.59 }, { confidence: 0.6, fallback: true }]);
  expect((await get("/turns", turnPageSchema)).turns.map(({ flags }) => flags)).toEqual([
    ["fallback"],
    ["low-confidence"],
  ]);
  expect([await textsOf("flags=low-confidence"), await textsOf("flags=fallback")]).toEqual([["0"], ["1"]]);
});

it.each([
  ["turns", turnPageSchema],
  ["sessions", sessionPageSchema],
])("pages through %s of the same instant without loss or repeat", async (list, schema) => {
  await store(Array(PAGE_SIZE + 2).fill({}));
  const first = await get(`/${list}`, schema);
  const second = await get(`/${list}?after=${first.next}`, schema);
  expect([first[list].length, second[list].length, second.next]).toEqual([PAGE_SIZE, 2, null]);
  expect(new Set([...first[list], ...second[list]].map(({ id }) => id)).size).toBe(PAGE_SIZE + 2);
});

it("finds the session of an old turn among many that match", async () => {
  const many = Array.from({ length: FEW_TURNS + 1 }, () => ({ fallback: true, searchText: "other" }));
  await store([{ fallback: true, searchText: "rare", createdAt: new Date(0) }, ...many]);
  expect(await titlesOf("flags=fallback&q=rare")).toHaveLength(1);
});

it("sums up answered turns, without forks' copies or buttons' confidence", async () => {
  const later = new Date("2026-01-01T12:00:00Z");
  await store([
    { ms: 100, confidence: 0.4, hasReference: true, unresolvedReference: true },
    { ms: 200, confidence: 1, hasReference: true },
    { ms: 900, typed: false, fallback: true, createdAt: later },
    { ms: 300, confidence: 0.7, createdAt: later },
    { ms: 5000, runner: null },
    { ms: 5000, status: "failed" },
  ]);
  const { total, periods, periodMinutes, confidences } = await get("/overview", overviewSchema);
  expect(total).toMatchObject({ turns: 4, medianMs: 200, p95Ms: 900, fallbackRate: 0.25, resolvedRate: 0.5 });
  expect(total.confidence).toBeCloseTo(0.7);
  expect(confidences).toEqual([0, 0, 0, 0, 1, 0, 0, 1, 0, 1]);
  expect([periodMinutes, periods.length]).toEqual([5, 25]);
  expect(periods.at(1)).toMatchObject({ turns: 0, medianMs: null });
  expect(periods.at(-1)).toMatchObject({ start: later.toISOString(), fallbackRate: 0.5, resolvedRate: null });
});

it("has an overview of nothing", async () => {
  await store([]);
  expect(await get("/overview", overviewSchema)).toMatchObject({ total: { turns: 0, medianMs: null }, periods: [] });
});

it("shows a turn with its trace and ratings", async () => {
  const { first } = await converse();
  const { turn, trace, ratings } = await get(`/turns/${first.id}`, inspectionSchema);
  expect(turn).toEqual(first);
  expect(trace.brief.criteria).toMatchObject([{ value: "Björk" }]);
  expect(ratings).toEqual({ [first.tracks[0].id]: "dislike" });
  expect((await get("/overview", overviewSchema)).total).toMatchObject({ likes: 0, dislikes: 1, resolvedRate: 0.5 });
  expect((await call("GET", "/turns/none")).status).toBe(404);
});

it("keeps a correction until it is withdrawn or its session deleted", async () => {
  const { listener, session, first, second } = await converse();
  const label = { type: "mood", text: "jazzier", span: [30, 37], value: "jazzy", role: "blend" };
  const correct = (turn, entities) => call("PUT", `/turns/${turn.id}/correction`, { entities });
  const download = async () =>
    ((await (await call("GET", "/corrections")).text()).match(/.+/g) ?? []).map((line) =>
      correctionSchema.parse(JSON.parse(line)),
    );

  expect((await correct(second, [{ ...label, span: [0, 7] }])).status).toBe(400);
  expect((await correct(await listener.say(session, { action: { type: "more" } }), [])).status).toBe(400);
  await correct(second, []);
  await correct(second, [label]);
  await correct(first, []);
  await call("DELETE", `/turns/${first.id}/correction`);
  expect(await download()).toEqual([{ text: second.text, entities: [label], shown: first.tracks }]);
  expect((await (await call("GET", "/corrections/training")).text()).split("\n")[1]).toMatch(
    /^(?:add|narrow): .*\{jazzier\|mood:more=other\}$/,
  );
  expect(await textsOf("flags=corrected")).toEqual([second.text]);
  expect(await get(`/turns/${second.id}`, inspectionSchema)).toMatchObject({ turn: second, correction: [label] });
  await listener.send("DELETE", session);
  expect(await download()).toEqual([]);
});

it("tries a text within a session and stores nothing", async () => {
  const { sessionId, second } = await converse();
  const response = await call("POST", "/try", { text: "Why the first one?", session: sessionId });
  expect(trialSchema.parse(await response.json()).meanings[0].meaning).toContain(second.tracks[0].title);
  expect(await textsOf("")).toHaveLength(3);
});

it("tries a text on the model, and says when rules stood in", async () => {
  const reply = scriptedModel({ reading: { flow: "add" } });
  const fake = await startFakeGemini((asked) => (asked.prompt.includes("funk") ? FAULTS.cutOff : reply(asked)));
  onTestFinished(fake.close);
  await startApp({ ADMIN_TOKEN, GOOGLE_GENERATIVE_AI_API_KEY: "key", GEMINI_BASE_URL: fake.baseUrl });
  const attempt = async (text) => trialSchema.parse(await (await call("POST", "/try", { text })).json());
  const answered = await attempt("Some jazz");
  expect(answered).toMatchObject({ byModel: { flow: "add" }, byRules: { flow: "new" }, fallback: null });
  expect(answered.timeline[0].tokens.input).toBeGreaterThan(0);
  expect(await attempt("Some funk")).toMatchObject({ byModel: null, fallback: expect.any(String) });
});

it("filters turns that wanted tracks and got none, were stopped, or failed", async () => {
  await store([{ status: "stopped" }, { status: "failed" }]);
  const listener = new Client();
  for (const text of ["Some jazz", "Thanks", "Songs by Portishead from the 1950s"]) {
    await listener.say(await listener.create(), text);
  }
  expect(await textsOf("flags=empty")).toEqual(["Songs by Portishead from the 1950s"]);
  expect(await titlesOf("flags=empty")).toEqual(["Songs by Portishead from the 1950s"]);
  expect([await textsOf("flags=stopped"), await textsOf("flags=failed")]).toEqual([["0"], ["1"]]);
});

it("gives no confidence where no words were read", async () => {
  const unread = (status) =>
    turnColumns(makeTurn({ id: status, createdAt: "2026-01-01T10:00:00Z", text: "", status }), null);
  await store(["running", "stopped", "failed"].map(unread));
  const listener = new Client();
  const session = await listener.create();
  const { understanding } = await listener.say(session, "Some jazz");
  await listener.say(session, { action: { type: "more" } });
  const { turns } = await get("/turns", turnPageSchema);
  expect(turns.map(({ confidence }) => confidence)).toEqual([null, understanding.confidence, null, null, null]);
  expect(turns.slice(2).map(({ ms }) => ms)).toEqual([null, null, null]);
});

it("flags the turn that picked a disliked track, and not a swap that kept it", async () => {
  await startApp({ ADMIN_TOKEN });
  const listener = new Client();
  const session = await listener.create();
  const [kept, outgoing] = (await listener.say(session, "Some jazz")).tracks;
  const swap = await listener.say(session, { action: { type: "swap", trackId: outgoing.id } });
  const dislike = ({ id }) => listener.send("POST", `${session}/feedback`, { trackId: id, rating: "dislike" });
  await dislike(kept);
  expect(await textsOf("flags=disliked")).toEqual(["Some jazz"]);
  await dislike(swap.tracks[1]);
  expect(await textsOf("flags=disliked")).toEqual([swap.text, "Some jazz"]);
});

it("marks a fork's copies, and counts the ratings given on them", async () => {
  await startApp({ ADMIN_TOKEN });
  const [owner, visitor] = [new Client(), new Client()];
  const session = await owner.create();
  const { id, tracks } = await owner.say(session, "Some jazz");
  await owner.send("POST", `${session}/share`);
  const fork = await visitor.create(`${session}/fork`);
  await visitor.send("POST", `${fork}/feedback`, { trackId: tracks[0].id, rating: "like" });

  const { total, periods } = await get("/overview", overviewSchema);
  expect([total, ...periods]).toMatchObject(Array(2).fill({ turns: 1, likes: 1 }));
  const { turns } = await get("/turns", turnPageSchema);
  const copy = turns.find((turn) => turn.id !== id);
  expect(turns.filter(({ copied }) => copied)).toEqual([copy]);
  expect((await get(`/turns/${copy.id}`, inspectionSchema)).copied).toBe(true);
  await owner.send("DELETE", session);
  expect((await get("/overview", overviewSchema)).total).toMatchObject({ turns: 0, likes: 1 });
});

it("counts days from midnight in the admin's time zone, across a change of the clocks", async () => {
  // Evenings of 1 and 20 March in Los Angeles, and the morning between them.
  const times = ["2026-03-02T04:00:00Z", "2026-03-02T17:00:00Z", "2026-03-21T06:30:00Z"];
  await store(times.map((time) => ({ createdAt: new Date(time) })));
  const days = async (query) =>
    (await get(`/overview${query}`, overviewSchema)).periods.flatMap(({ start, turns }) =>
      Array(turns).fill(start.slice(0, 13)),
    );
  expect(await days("?timeZone=America/Los_Angeles")).toEqual(["2026-03-01T08", "2026-03-02T08", "2026-03-20T07"]);
  expect(await days("")).toEqual(["2026-03-02T00", "2026-03-02T00", "2026-03-21T00"]);
  expect((await call("GET", "/overview?timeZone=Mars/Olympus")).status).toBe(400);
});

it("refuses to replace or withdraw a correction that has changed since it was seen", async () => {
  const { second } = await converse();
  const label = { type: "mood", text: "jazzier", span: [30, 37], value: "jazzy", role: "blend" };
  const inspect = () => get(`/turns/${second.id}`, inspectionSchema);
  const change = async (method, version, body?) =>
    (await call(method, `/turns/${second.id}/correction?replaces=${version}`, body)).status;

  const { correctionVersion: seen } = await inspect();
  const both = await Promise.all([1, 2].map(() => change("PUT", seen, { entities: [label] })));
  expect(both.sort()).toEqual([204, 409]);
  expect([await change("PUT", seen, { entities: [] }), await change("DELETE", seen)]).toEqual([409, 409]);
  const newer = await inspect();
  expect(newer.correction).toEqual([label]);
  expect(await change("DELETE", newer.correctionVersion)).toBe(204);
});
