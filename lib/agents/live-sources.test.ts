import { expect, test } from "vitest";
import { Conversation, depsFor } from "@/testing/conversation";
import { startLive } from "@/testing/live-sources";
import { starterCatalog } from "@/testing/starter-catalog";

const KIN = ["Pale Ferrymen", "Vesper Quay", "Ochre + Ash", "Kite Cartographers", "Сонные Маяки"];
const offline = depsFor(starterCatalog);

async function start(options: Parameters<typeof startLive>[0] = {}) {
  const setting = await startLive(options);
  const { sources, resolveLink } = setting.live;
  const deps = { ...offline, sources: [starterCatalog.source, ...sources], resolveLink };
  return { ...setting, say: (text: string) => new Conversation(deps).say(text) };
}

test("an artist whom the catalogue lacks leads to their kin, within every limit", async () => {
  const { say, services } = await start();
  const { tracks, notes } = await say("Something like Marrow Lanterns");
  expect([tracks.length, notes]).toEqual([3, []]);
  expect(tracks.filter(({ artist }) => KIN.includes(artist)).length).toBeGreaterThan(1);
  for (const track of tracks)
    expect(track).toMatchObject({ year: expect.any(Number), genres: expect.arrayContaining(["shoegaze"]) });
  for (const { requests, refused } of Object.values(services))
    expect([requests.length <= 10, refused]).toEqual([true, 0]);
});

test("sources' accounts of a track merge, and a repeated request needs no call", async () => {
  const { say } = await start();
  const first = await say("Songs by Vesper Quay");
  expect(first.tracks[0]?.sources.map(({ name }) => name).sort()).toEqual(["deezer", "lastfm", "listenbrainz"]);
  expect((await say("Songs by Vesper Quay")).usage.sourceCalls).toBe(0);
});

test.each([
  "https://youtu.be/00000001000",
  "https://www.deezer.com/track/1000",
  "https://open.spotify.com/track/0000000000000000001000",
])("the pasted link %s becomes a seed", async (link) => {
  const { reply, tracks } = await (await start()).say(`more like ${link}`);
  expect(reply).toContain("“Glass Orchard” by Marrow Lanterns");
  expect(tracks.map(({ artist }) => artist === "Marrow Lanterns")).toEqual([false, false, false]);
});

test("a year or vocals that a live track lacks are filled from another source", async () => {
  const keyless = { sources: ["deezer", "listenbrainz"] } as const;
  const recent = await (await start(keyless)).say("Like Marrow Lanterns but from the 2010s");
  expect(recent.tracks.map(({ artist }) => artist)).toContain("Ochre + Ash");
  for (const { year } of recent.tracks) expect(Math.floor((year ?? 0) / 10)).toBe(201);

  const wordless = await (await start(keyless)).say("Like Marrow Lanterns, no vocals");
  expect(wordless.tracks.map(({ artist }) => artist)).toContain("Kite Cartographers");
  for (const { instrumental } of wordless.tracks) expect(instrumental).toBe(true);
});

test("a fact that no source has keeps a track out", async () => {
  const { say } = await start({ sources: ["deezer"] });
  const { tracks } = await say("Songs by Vesper Quay from the 2020s");
  expect(tracks).toEqual([]);
});

test("not found and failed read differently", async () => {
  const { say, services } = await start({ sources: ["deezer"] });
  expect(await say("Songs by The Velvet Teaspoons")).toMatchObject({
    reply: expect.stringContaining("in my sources"),
    notes: [],
  });
  services.deezer.override = () => ({ status: 500 });
  expect(await say("Songs by Vesper Quay")).toMatchObject({
    reply: expect.stringContaining("not every source could be asked"),
    notes: [expect.stringContaining("Deezer failed")],
  });
});

test("offline, the catalogue answers with no warning and later turns try nothing", async () => {
  const { say, close, live } = await start();
  await close();
  expect(await say("Like Portishead")).toMatchObject({ tracks: { length: 3 }, notes: [] });
  expect(await say("Like Slowdive")).toMatchObject({ tracks: { length: 3 }, notes: [], usage: { sourceCalls: 0 } });
  expect((await say("Songs by Vesper Quay")).reply).toContain("not every source could be asked");
  expect(live.problems()).toHaveLength(1);
});

test("with every source hanging, the catalogue answers and says who did not", async () => {
  const { say, services } = await start();
  for (const service of Object.values(services)) service.override = () => "hang";
  const { tracks, notes } = await say("Like Portishead");
  expect(tracks).toHaveLength(3);
  expect(notes.join(" ")).toMatch(/Deezer.*ListenBrainz.*Last\.fm.* did not answer in time/);
});
