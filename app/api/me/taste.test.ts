import { beforeEach, expect, test } from "vitest";
import { Client, startApp } from "@/testing/api";
import { blockArtist, readTaste } from "@/testing/listening";

let listener: Client;
beforeEach(async () => {
  await startApp();
  listener = new Client();
});

const edit = (body: object) => listener.send("PATCH", "/api/me/taste", body);
const rate = (session: string, trackId: string, rating: string) =>
  listener.send("POST", `${session}/feedback`, { trackId, rating });

test("a newcomer has an empty taste, and looking makes no listener", async () => {
  expect(await readTaste(listener)).toMatchObject({ blocks: [], trail: [], history: { imports: [], services: [] } });
  expect(listener.cookie).toBe("");
  expect((await edit({ type: "reset-taste" })).status).toBe(404);
});

test("likes, dislikes, occasions and the trail are shown, to their owner alone", async () => {
  const session = await listener.create();
  const [liked, disliked] = (await listener.say(session, "Soul music for cooking")).tracks;
  await rate(session, liked.id, "like");
  await rate(session, disliked.id, "dislike");
  const { affinities, trail } = await readTaste(listener);
  expect(affinities.artists).toEqual([
    { name: liked.artist, label: liked.artist, weight: 1 },
    { name: disliked.artist, label: disliked.artist, weight: -1 },
  ]);
  expect(affinities.activities).toMatchObject([{ name: "cooking", weight: 1 }]);
  expect(trail).toMatchObject([{ genre: "soul" }]);

  await edit({ type: "forget", kind: "artists", name: disliked.artist });
  expect((await readTaste(listener)).affinities.artists).toMatchObject([{ name: liked.artist }]);
  const stranger = new Client();
  await stranger.create();
  expect((await readTaste(stranger)).affinities.artists).toEqual([]);
});

test.each(["reset-taste", "artists", "genres"])(
  "a like withdrawn after forgetting (%s) is no dislike",
  async (what) => {
    const session = await listener.create();
    const [track] = (await listener.say(session, "Some trip hop")).tracks;
    await rate(session, track.id, "like");
    const name = what === "artists" ? track.artist : track.genres[0];
    await edit(what === "reset-taste" ? { type: what } : { type: "forget", kind: what, name });
    await rate(session, track.id, "none");
    const { artists, genres } = (await readTaste(listener)).affinities;
    expect([...artists, ...genres].filter(({ weight }) => weight < 0)).toEqual([]);
  },
);

test("a block outlasts a reset, and lifting it frees every conversation of that listener only", async () => {
  const other = new Client();
  const [first, second, theirs] = [await listener.create(), await listener.create(), await other.create()];
  await blockArtist(listener, first, "Portishead");
  await listener.say(second, "Trip hop, but no Portishead");
  await other.say(theirs, "Trip hop, but no Portishead");
  await edit({ type: "reset-taste" });
  const { blocks, trail } = await readTaste(listener);
  expect({ blocks, trail }).toEqual({ blocks: [{ id: "artist:portishead", label: "Portishead" }], trail: [] });

  await edit({ type: "allow", wishId: blocks[0].id });
  const avoids = async (client: Client, session: string) =>
    (await client.say(session, "Some soul")).chips.filter(({ kind }) => kind === "avoid");
  expect((await readTaste(listener)).blocks).toEqual([]);
  expect(await avoids(listener, first)).toEqual([]);
  expect(await avoids(listener, second)).toEqual([]);
  expect(await avoids(other, theirs)).toHaveLength(1);
});
