import { expect, test } from "vitest";
import { Client, startApp } from "@/testing/api";
import { readCrate, readTaste } from "@/testing/listening";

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
  expect(await readCrate(other)).toEqual([]);
  await other.create();
  await other.send("DELETE", disco.removal);
  expect(await readCrate(other)).toEqual([]);

  expect(await readCrate(listener)).toMatchObject([
    { track: { id: disco.track.id }, session: { title: "Some disco" } },
    { track: { id: jazz.track.id }, session: null },
  ]);
  const { playlist } = await (await listener.send("GET", "/api/crate/export?format=jspf")).json();
  expect(playlist.track).toMatchObject([{ title: disco.track.title }, { title: jazz.track.title }]);

  await listener.send("DELETE", jazz.removal);
  await disco.rate("dislike");
  expect(await readCrate(listener)).toEqual([]);
});

/** All that the hearts of these sessions, the crate and the taste page say. */
async function shown(listener: Client, sessions: string[], trackId: string) {
  const { artists, genres } = (await readTaste(listener)).affinities;
  return {
    hearts: await Promise.all(sessions.map(async (session) => (await listener.read(session)).ratings[trackId])),
    crate: (await readCrate(listener)).length,
    artists: artists.map(({ weight }) => weight),
    genres: [...new Set(genres.map(({ weight }) => weight))],
  };
}

const LIKED = { hearts: ["like", "like"], crate: 1, artists: [1], genres: [0.5] };
const UNRATED = { hearts: [undefined, undefined], crate: 0, artists: [], genres: [] };
const DISLIKED = { hearts: ["dislike", "dislike"], crate: 0, artists: [-1], genres: [-0.5] };

test("a track has one rating, whichever debate it is given or taken back in", async () => {
  await startApp();
  const listener = new Client();
  const { session, track, rate, removal } = await like(listener, "Some jazz");
  const fork = await listener.create(`${session}/fork`);
  const steps = [
    [() => rate("like", fork), LIKED],
    [() => rate("none"), UNRATED],
    [() => rate("like"), LIKED],
    [() => rate("dislike", fork), DISLIKED],
    [() => rate("dislike"), DISLIKED],
    [() => Promise.all([rate("like"), rate("like", fork)]), LIKED],
    [() => Promise.all([listener.send("DELETE", removal), listener.send("DELETE", removal)]), UNRATED],
  ] as const;
  for (const [step, expected] of steps) {
    await step();
    expect(await shown(listener, [session, fork], track.id), String(step)).toEqual(expected);
  }
});

test("a like from a deleted debate still shows as a heart, and leaves the taste with the crate", async () => {
  await startApp();
  const listener = new Client();
  const { session, track, removal } = await like(listener, "Some jazz");
  const forks = [await listener.create(`${session}/fork`), await listener.create(`${session}/fork`)];
  await listener.send("DELETE", session);
  expect(await shown(listener, forks, track.id)).toEqual(LIKED);
  await listener.send("DELETE", removal);
  expect(await shown(listener, forks, track.id)).toEqual(UNRATED);
});

test("a track that is put back is where it was, with its heart and its part in the taste", async () => {
  await startApp();
  const listener = new Client();
  const { session, track, rate, removal } = await like(listener, "Some jazz");
  await like(listener, "Some disco");
  const state = async () => [await readCrate(listener), await shown(listener, [session], track.id)];
  const putBack = async () => (await listener.send("POST", "/api/crate", { trackId: track.id })).status;
  const before = await state();
  await listener.send("DELETE", removal);
  expect(await Promise.all([putBack(), putBack()])).toEqual([204, 204]);
  expect(await state()).toEqual(before);

  await listener.send("PATCH", "/api/me/taste", { type: "reset-taste" });
  await listener.send("DELETE", removal);
  await putBack();
  expect(await shown(listener, [session], track.id)).toMatchObject({ crate: 2, artists: [] });

  await listener.send("DELETE", removal);
  await rate("dislike");
  expect(await putBack()).toBe(404);
});

test.each(["like", "dislike"])(
  "undoing a %s in another debate brings back the like that it replaced",
  async (rating) => {
    await startApp();
    const listener = new Client();
    const { session, track, rate } = await like(listener, "Songs by Sade");
    const other = await listener.create();
    expect((await listener.say(other, "Songs by Sade")).tracks.map(({ id }) => id)).toContain(track.id);
    await rate(rating, other);
    await listener.say(other, "undo");
    expect(await shown(listener, [session, other], track.id)).toEqual(LIKED);
    expect((await listener.say(other, "undo")).reply).not.toContain(track.title);
  },
);
