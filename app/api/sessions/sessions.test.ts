import { expect, test } from "vitest";
import { sessionListSchema } from "@/lib/contracts/api";
import { viewSession } from "@/lib/server/pages";
import { recall } from "@/lib/store/remembering";
import { Client, startApp } from "@/testing/api";

async function titles(client: Client, query: string) {
  const response = await client.send("GET", `/api/sessions?q=${encodeURIComponent(query)}`);
  return sessionListSchema.parse(await response.json()).sessions.map((session) => session.title);
}

test("the cookie is httpOnly, and only its hash is kept", async () => {
  const { database } = await startApp();
  const client = new Client();
  const response = await client.send("POST", "/api/sessions");
  expect(response.headers.get("set-cookie")).toMatch(/; HttpOnly; SameSite=Lax$/);
  await client.create();
  const secrets = await database.listenerSecret.findMany();
  expect(secrets).toHaveLength(1);
  expect(JSON.stringify(secrets)).not.toContain(client.cookie.split("=")[1]);
});

test("a stranger can neither read nor change a session", async () => {
  await startApp();
  const [owner, stranger] = [new Client(), new Client()];
  const session = await owner.create();
  const turn = await owner.say(session, "Some jazz");
  const own = await stranger.create();
  const calls = [
    ["GET", session],
    ["PATCH", session],
    ["DELETE", session],
    ["DELETE", `${session}/share`],
    ["GET", `${session}/turns/${turn.id}/stream`],
    ["GET", `${own}/turns/${turn.id}/stream`],
    ["POST", `${own}/turns/${turn.id}/stop`],
    ...["turns", `turns/${turn.id}/stop`, "feedback", "plays", "share", "fork"].map((end) => [
      "POST",
      `${session}/${end}`,
    ]),
  ];
  for (const [method, url] of calls) expect((await stranger.send(method, url)).status, `${method} ${url}`).toBe(404);
  expect(await titles(stranger, "jazz")).toEqual([]);
  const { id } = await owner.read(session);
  expect(await viewSession(id)).toBeNull();
  expect(await viewSession(id, new Headers({ cookie: owner.cookie }))).toMatchObject({ owned: true, turns: [turn] });
});

test("sessions are titled, searched, renamed and deleted", async () => {
  const { database } = await startApp();
  const client = new Client();
  const [first, second] = [await client.create(), await client.create()];
  await client.say(first, "Some jazz");
  await client.say(first, "Like Björk");
  await client.send("PATCH", second, { title: "100% disco" });
  await client.say(second, "Disco");

  expect(await titles(client, "")).toEqual(["100% disco", "Some jazz"]);
  expect(await titles(client, "BJORK jazz")).toEqual(["Some jazz"]);
  expect(await titles(client, "%")).toEqual(["100% disco"]);
  expect(await titles(new Client(), "")).toEqual([]);

  for (const session of [first, second]) await client.send("DELETE", session);
  expect((await client.send("GET", first)).status).toBe(404);
  expect([await database.turn.count(), await database.recommendation.count()]).toEqual([0, 0]);
});

test("a rating counts once however often it is sent, and can be taken back", async () => {
  const { database } = await startApp();
  const client = new Client();
  const session = await client.create();
  const [track] = (await client.say(session, "Some jazz")).tracks;
  async function rate(rating: string) {
    await client.send("POST", `${session}/feedback`, { trackId: track.id, rating });
    const { id, ratings } = await client.read(session);
    return [ratings[track.id], (await recall(database, id)).profile.taste.artists[track.artist]];
  }
  expect(await rate("like")).toEqual(["like", 1]);
  expect(await rate("like")).toEqual(["like", 1]);
  expect(await rate("dislike")).toEqual(["dislike", -1]);
  expect(await rate("none")).toEqual([undefined, undefined]);
  const unshown = await client.send("POST", `${session}/feedback`, { trackId: "no:such", rating: "like" });
  expect(unshown.status).toBe(404);
});

test("a rating said in words is stored as feedback", async () => {
  await startApp();
  const client = new Client();
  const session = await client.create();
  const { tracks } = await client.say(session, "Some jazz");
  await client.say(session, "I love the second one");
  expect((await client.read(session)).ratings).toEqual({ [tracks[1].id]: "like" });
});

test("a played track becomes that one", async () => {
  await startApp();
  const client = new Client();
  const session = await client.create();
  const { tracks } = await client.say(session, "Some jazz");
  await client.send("POST", `${session}/plays`, { trackId: tracks[1].id });
  const { understanding } = await client.say(session, "More like that one");
  expect(understanding.references).toMatchObject([{ trackIds: [tracks[1].id] }]);
});

test("a search finds the artists and titles that were recommended", async () => {
  await startApp();
  const client = new Client();
  const session = await client.create();
  await client.say(session, "Some jazz");
  await client.say(await client.create(), "Some reggae");
  const { tracks } = await client.say(session, "Music from Iceland");
  for (const { title, artist } of tracks) {
    for (const query of [artist.toUpperCase(), `${title} by ${artist}`, `jazz ${title}`]) {
      expect(await titles(client, query), query).toEqual(["Some jazz"]);
    }
  }
  expect(await titles(client, `reggae ${tracks[0].artist}`)).toEqual([]);
});

test("the latest 200 sessions are listed, and pages reach the rest without loss or repeat", async () => {
  const { database } = await startApp();
  const client = new Client();
  await client.create();
  const { listenerId, memory } = await database.session.findFirstOrThrow();
  const updatedAt = new Date(0);
  await database.session.createMany({
    data: Array.from({ length: 204 }, (_, index) => ({ id: `s${index}`, listenerId, memory, updatedAt })),
  });
  const list = async (query: string) =>
    sessionListSchema.parse(await (await client.send("GET", `/api/sessions${query}`)).json());

  expect((await list("")).sessions).toHaveLength(200);
  const first = await list("?limit=150");
  const second = await list(`?limit=150&after=${first.next}`);
  expect([first.sessions.length, second.sessions.length, second.next]).toEqual([150, 55, null]);
  expect(new Set([...first.sessions, ...second.sessions].map(({ id }) => id)).size).toBe(205);
  for (const query of ["limit=0", "limit=201", "limit=few", "after=odd"]) {
    expect((await client.send("GET", `/api/sessions?${query}`)).status, query).toBe(400);
  }
});
