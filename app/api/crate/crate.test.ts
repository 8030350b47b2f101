import { expect, test } from "vitest";
import { crateSchema } from "@/lib/contracts/crate";
import { recall } from "@/lib/store/remembering";
import { Client, startApp } from "@/testing/api";

async function entriesOf(client: Client) {
  return crateSchema.parse(await (await client.send("GET", "/api/crate")).json()).entries;
}

async function like(client: Client, text: string) {
  const session = await client.create();
  const [track] = (await client.say(session, text)).tracks;
  const rate = (rating: string, where = session) =>
    client.send("POST", `${where}/feedback`, { trackId: track.id, rating });
  await rate("like");
  return { session, track, rate, removal: `/api/crate?${new URLSearchParams({ trackId: track.id })}` };
}

test("the crate holds one listener's likes, latest first, and outlasts their sessions", async () => {
  await startApp();
  const [listener, other] = [new Client(), new Client()];
  const jazz = await like(listener, "Some jazz");
  const disco = await like(listener, "Some disco");
  await listener.send("DELETE", jazz.session);
  expect(await entriesOf(other)).toEqual([]);
  await other.create();
  await other.send("DELETE", disco.removal);
  expect(await entriesOf(other)).toEqual([]);

  expect(await entriesOf(listener)).toMatchObject([
    { track: { id: disco.track.id }, session: { title: "Some disco" } },
    { track: { id: jazz.track.id }, session: null },
  ]);
  const { playlist } = await (await listener.send("GET", "/api/crate/export?format=jspf")).json();
  expect(playlist.track).toMatchObject([{ title: disco.track.title }, { title: jazz.track.title }]);

  await listener.send("DELETE", jazz.removal);
  await disco.rate("dislike");
  expect(await entriesOf(listener)).toEqual([]);
});

test("a track liked twice is there once, and removing it takes back both likes", async () => {
  const app = await startApp();
  const listener = new Client();
  const { session, rate, removal } = await like(listener, "Some jazz");
  const fork = await listener.create(`${session}/fork`);
  await rate("none", fork);
  expect(await entriesOf(listener)).toHaveLength(1);
  await rate("like", fork);
  expect(await entriesOf(listener)).toHaveLength(1);

  expect((await listener.send("DELETE", removal)).status).toBe(204);
  expect(await entriesOf(listener)).toEqual([]);
  const [original, copy] = [await listener.read(session), await listener.read(fork)];
  expect([original.ratings, copy.ratings]).toEqual([{}, {}]);
  expect((await recall(app.database, copy.id)).profile.taste.artists).toEqual({});
});
