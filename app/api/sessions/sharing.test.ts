import { expect, test } from "vitest";
import { recall } from "@/lib/store/remembering";
import { Client, startApp } from "@/testing/api";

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
  expect(memory).toMatchObject({ answers: [turn.tracks], topic: turn.topic, focus: null });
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
