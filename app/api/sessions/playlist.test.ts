import { parse as parseDisposition } from "content-disposition";
import { expect, onTestFinished, test } from "vitest";
import type { Track } from "@/lib/music/track";
import { Client, startApp } from "@/testing/api";
import { startFakeMusic } from "@/testing/fakes/music/services";

const labels = (tracks: Track[]) => tracks.map(({ artist, title }) => `${artist} - ${title}`);

async function exported(client: Client, session: string): Promise<string[]> {
  return (await (await client.send("GET", `${session}/export?format=txt`)).text()).split("\n").slice(0, -1);
}

async function afterOneTurn() {
  await startApp();
  const owner = new Client();
  const session = await owner.create();
  const { tracks } = await owner.say(session, "Some jazz");
  return { owner, session, tracks, edit: (body: object) => owner.send("PATCH", `${session}/playlist`, body) };
}

test("an export has exactly the tracks shown and not disliked, in order", async () => {
  const { owner, session, tracks } = await afterOneTurn();
  const second = await owner.say(session, "Something else: disco");
  await owner.send("POST", `${session}/feedback`, { trackId: tracks[1].id, rating: "dislike" });
  expect(await exported(owner, session)).toEqual(labels([tracks[0], tracks[2], ...second.tracks]));

  const swap = await owner.say(session, { action: { type: "swap", trackId: second.tracks[0].id } });
  expect(await exported(owner, session)).toEqual(labels([tracks[0], tracks[2], ...swap.tracks]));
  await owner.say(session, { action: { type: "fill" }, count: 20 });
  expect(new Set(await exported(owner, session)).size).toBe(25);
});

test("edits last, even when sent together, and a visitor sees neither them nor the dislikes", async () => {
  const { owner, session, tracks, edit } = await afterOneTurn();
  const [first, second, third] = tracks;
  await owner.send("POST", `${session}/share`);
  await edit({ type: "move", trackId: third.id, to: 0 });
  await Promise.all([first, second].map(({ id }) => edit({ type: "remove", trackId: id })));
  expect(await (await edit({ type: "restore", trackId: first.id })).json()).toEqual({ tracks: [third, first] });
  await owner.send("POST", `${session}/feedback`, { trackId: first.id, rating: "dislike" });
  await owner.say(session, "Something else: disco");

  const visitor = new Client();
  expect(await exported(visitor, session)).toEqual(labels(tracks));
  expect(await (await visitor.send("GET", `${session}/playlist`)).json()).toEqual({ tracks });
  expect((await visitor.send("PATCH", `${session}/playlist`, { type: "remove", trackId: third.id })).status).toBe(403);
  await owner.send("DELETE", `${session}/share`);
  expect((await visitor.send("GET", `${session}/export`)).status).toBe(404);
});

test("ListenBrainz takes the export that is made for it, which names the tracks left out", async () => {
  const { env, world, services, close } = await startFakeMusic();
  onTestFinished(close);
  await startApp({ ...env, MUSIC_SOURCES: "catalog,deezer,listenbrainz" });
  const owner = new Client();
  const session = await owner.create();
  const download = () => owner.send("GET", `${session}/export?format=listenbrainz`);
  const strangers = (await owner.say(session, "Songs by Portishead")).tracks;
  expect((await (await download()).json()).error.message).toContain("none of these tracks");

  // Found by Deezer alone, so that the export has to look them up.
  services.listenbrainz.override = () => ({ status: 404 });
  const { tracks } = await owner.say(session, "Something else: songs by Vesper Quay");
  services.listenbrainz.override = null;
  expect(tracks.flatMap(({ sources }) => sources.map(({ name }) => name))).toEqual(Array(3).fill("deezer"));
  const body = await (await download()).text();
  const { playlist } = JSON.parse(body);
  expect(playlist.track).toMatchObject(
    tracks.map(({ artist, title }) => ({
      identifier: [`https://musicbrainz.org/recording/${world.songNamed(artist, title)?.mbid}`],
    })),
  );
  expect(playlist.annotation).toContain(labels(strangers).join("; "));
  const elsewhere = await startFakeMusic();
  onTestFinished(elsewhere.close);
  const created = await fetch(`${elsewhere.baseUrls.listenbrainz}/1/playlist/create`, { method: "POST", body });
  expect(created.status).toBe(200);
});

test("without ListenBrainz among the sources, its export says so", async () => {
  const { owner, session } = await afterOneTurn();
  const refusal = await owner.send("GET", `${session}/export?format=listenbrainz`);
  expect([refusal.status, (await refusal.json()).error.message]).toEqual([
    400,
    expect.stringContaining("MUSIC_SOURCES"),
  ]);
});

test("an unknown format, place or track is refused", async () => {
  const { owner, session, tracks, edit } = await afterOneTurn();
  const refusal = await owner.send("GET", `${session}/export?format=pdf`);
  expect(refusal.status).toBe(400);
  expect(await refusal.text()).toContain("jspf");
  expect((await edit({ type: "move", trackId: tracks[0].id, to: -1 })).status).toBe(400);
  expect((await edit({ type: "remove", trackId: "never:shown" })).status).toBe(404);
});

test("any title makes a safe file name", async () => {
  await startApp();
  const owner = new Client();
  const session = await owner.create();
  const names = {
    'AC/DC: "live"\r\n..\\100%': "beatdebate-ac-dc-live-100.m3u",
    "Кино 🎸 Björk": "beatdebate-кино-björk.m3u",
    "!!!": "beatdebate.m3u",
    ["𠮷".repeat(60)]: `beatdebate-${"𠮷".repeat(39)}.m3u`,
  };
  for (const [title, filename] of Object.entries(names)) {
    await owner.send("PATCH", session, { title });
    const { headers } = await owner.send("GET", `${session}/export?format=m3u`);
    const disposition = headers.get("content-disposition") ?? "";
    expect(disposition).toMatch(/^attachment; [ -~]+$/);
    expect(parseDisposition(disposition).parameters.filename).toBe(filename);
  }
});
