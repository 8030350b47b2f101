import { expect, test } from "vitest";
import { recall } from "@/lib/store/remembering";
import { Client, startApp } from "@/testing/api";
import { importPlays } from "@/testing/listening";

async function sharedSession() {
  const app = await startApp();
  const [owner, visitor] = [new Client(), new Client()];
  const session = await owner.create();
  const turn = await owner.say(session, "Some jazz");
  await owner.send("POST", `${session}/feedback`, { trackId: turn.tracks[0].id, rating: "like" });
  await owner.send("POST", `${session}/share`);
  await owner.say(session, "Something else: disco");
  return { app, owner, visitor, session, turn };
}

test("a visitor reads the turns up to the sharing, with no ratings, until the link is revoked", async () => {
  const { owner, visitor, session, turn } = await sharedSession();
  const seen = await visitor.read(session);
  expect(seen).toMatchObject({ owned: false, sharedTurns: 1, turns: [{ tracks: turn.tracks }] });
  expect(seen.ratings).toEqual({});
  expect((await visitor.send("POST", `${session}/turns`, { text: "more" })).status).toBe(403);
  await owner.send("DELETE", `${session}/share`);
  expect((await visitor.send("GET", session)).status).toBe(404);
});

test("a fork remembers only what its maker saw, and goes its own way", async () => {
  const { app, owner, visitor, session, turn } = await sharedSession();
  const fork = await visitor.create(`${session}/fork`);
  const copy = await visitor.read(fork);
  expect(copy).toMatchObject({ owned: true, sharedTurns: null, title: "Some jazz", turns: [{ tracks: turn.tracks }] });
  const { memory, profile } = await recall(app.database, copy.id);
  expect(memory).toMatchObject({ answers: [turn.tracks], query: turn.query, focus: null });
  expect(profile.taste.artists).toEqual({});

  const next = await visitor.say(fork, "More like the second one");
  expect(next.understanding.references).toMatchObject([{ trackIds: [turn.tracks[1].id] }]);
  const rated = await visitor.send("POST", `${fork}/feedback`, { trackId: turn.tracks[2].id, rating: "like" });
  expect(rated.status).toBe(200);
  expect((await owner.send("GET", fork)).status).toBe(404);
});

test("a session shared while empty does not give away its first message as a title", async () => {
  await startApp();
  const owner = new Client();
  const session = await owner.create();
  await owner.send("POST", `${session}/share`);
  await owner.say(session, "Some jazz");
  expect(await new Client().read(session)).toMatchObject({ title: "New conversation", turns: [] });
});

/** Gives the path for a visitor's calls. */
async function share(owner: Client, session: string): Promise<string> {
  const { path } = await (await owner.send("POST", `${session}/share`)).json();
  expect((await owner.read(session)).sharePath).toBe(path);
  return path.replace("/s/", "/api/sessions/");
}

test("a link keeps its address until it is revoked, and is then dead for good", async () => {
  const { owner, visitor, session } = await sharedSession();
  const links = [await share(owner, session)];
  expect(links).toEqual([session]);
  while (links.length < 3) {
    await owner.send("DELETE", `${session}/share`);
    const link = await share(owner, session);
    for (const dead of links) {
      for (const call of ["GET ", "GET /playlist", "GET /export", "POST /fork", "POST /turns"]) {
        const [method, end] = call.split(" ");
        expect((await visitor.send(method, dead + end)).status, call).toBe(404);
      }
    }
    const seen = await visitor.read(link);
    expect(seen).toMatchObject({ id: link.split("/").at(-1), owned: false, sharedTurns: 2 });
    expect(JSON.stringify(seen)).not.toContain(session.split("/").at(-1));
    expect((await visitor.read(await visitor.create(`${link}/fork`))).turns).toHaveLength(2);
    expect((await visitor.send("DELETE", link)).status).toBe(403);
    expect(await owner.read(link)).toEqual(await owner.read(session));
    links.push(link);
  }
});

test("stopping a share that never began leaves the session its own address", async () => {
  await startApp();
  const owner = new Client();
  const session = await owner.create();
  await owner.send("DELETE", `${session}/share`);
  expect(await share(owner, session)).toBe(session);
});

test.each([
  ["an ordinary answer, by the button", "Some jazz", null],
  ["an ordinary answer, in words", "Some jazz", "Replace the second one"],
  ["a personal answer, by the button", { action: { type: "new-for-me" } }, null],
  ["a personal answer, in words", { action: { type: "new-for-me" } }, "Replace the second one"],
] as const)("a track swapped out of %s does not come back for a visitor", async (_name, request, words) => {
  await startApp();
  const [owner, visitor] = [new Client(), new Client()];
  await importPlays(owner, [["Slowdive", "Alison"]]);
  const session = await owner.create();
  const { tracks } = await owner.say(session, request);
  const swap = await owner.say(session, words ?? { action: { type: "swap", trackId: tracks[1].id } });
  const expected = [tracks[0], swap.tracks[1], tracks[2]].map(({ id }) => ({ id }));
  await share(owner, session);
  for (const seen of [session, await visitor.create(`${session}/fork`)]) {
    expect(await (await visitor.send("GET", `${seen}/playlist`)).json()).toMatchObject({ tracks: expected });
  }
});
