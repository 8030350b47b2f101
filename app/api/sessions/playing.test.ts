import { expect, test } from "vitest";
import type { Turn } from "@/lib/contracts/turn";
import { recall } from "@/lib/store/remembering";
import { Client, startApp } from "@/testing/api";

const targetsOf = (turn: Turn) => turn.understanding.references.flatMap(({ trackIds }) => trackIds);

async function afterTwoAnswers() {
  const { database } = await startApp();
  const client = new Client();
  const session = await client.create();
  await client.say(session, "Some soul");
  const [, played] = (await client.say(session, "Now some jazz")).tracks;
  await client.send("POST", `${session}/plays`, { trackId: played.id });
  const newer = await client.say(session, "Now some disco");
  return { database, client, session, played, newer };
}

test.each([
  "More like the one that's playing",
  "More like the song playing right now",
  "More like what's playing",
  "More like this one",
  "I love it",
])("“%s” means the playing track of an older answer", async (text) => {
  const { client, session, played } = await afterTwoAnswers();
  expect(targetsOf(await client.say(session, { text, playing: played.id }))).toEqual([played.id]);
});

test("with the player paused, only “the one that's playing” reaches behind the latest answer", async () => {
  const { client, session, played, newer } = await afterTwoAnswers();
  expect(targetsOf(await client.say(session, "Why the last song?"))).toEqual([newer.tracks[2].id]);
  expect(targetsOf(await client.say(session, "Why that one?"))).toEqual([newer.tracks[2].id]);
  expect(targetsOf(await client.say(session, "Why the one that's playing?"))).toEqual([played.id]);
});

test("the playing track may be older than all that Memory holds, and is not stored in it", async () => {
  const { database, client, session, played } = await afterTwoAnswers();
  for (let answers = 0; answers < 8; answers++) await client.say(session, { action: { type: "more" } });
  const { id } = await client.read(session);
  expect(JSON.stringify((await recall(database, id)).memory.answers)).not.toContain(played.id);
  const turn = await client.say(session, { text: "More like this one", playing: played.id });
  expect(turn.meanings[0].meaning).toContain(played.title);
  expect(turn.tracks).toHaveLength(3);
  expect((await database.session.findFirstOrThrow()).memory).not.toContain('"playing"');
});

test("it may come from another debate, without that debate's reason, or from the crate", async () => {
  const { client, session, played } = await afterTwoAnswers();
  const ask = async (text: string) => client.say(await client.create(), { text, playing: played.id });
  const why = await ask("Why this one?");
  expect(targetsOf(why)).toEqual([played.id]);
  expect(JSON.stringify(why)).not.toContain(played.reason);

  await client.send("POST", `${session}/feedback`, { trackId: played.id, rating: "like" });
  await client.send("DELETE", session);
  const more = await ask("More like this one");
  expect([targetsOf(more), more.tracks.length]).toEqual([[played.id], 3]);
});

test("a track that this listener was never shown is not pointed at", async () => {
  const { played } = await afterTwoAnswers();
  const stranger = new Client();
  const turn = await stranger.say(await stranger.create(), { text: "More like this one", playing: played.id });
  expect([turn.status, targetsOf(turn)]).toEqual(["done", []]);
});
