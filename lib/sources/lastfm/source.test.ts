import { inspect } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { makeArtist } from "@/lib/music/artist";
import { makeTrack } from "@/lib/music/track";
import { LASTFM_NEEDS_PRO, lastfmError } from "@/testing/fakes/music/lastfm";
import { USERS } from "@/testing/fakes/music/world";
import { freshTurn, soundQuery, startSource } from "@/testing/live-sources";

test("finds an artist with a plus sign, and keeps only the tags that mean something", async () => {
  const { source } = await startSource("lastfm");
  expect(await source.findArtist("Ochre + Ash", freshTurn())).toMatchObject({
    genres: ["shoegaze", "dream pop"],
    moods: ["dreamy"],
    popularity: expect.closeTo(0.5, 2),
  });
  expect(await source.findArtist("The Velvet Teaspoons", freshTurn())).toBeNull();
});

test("a song that somebody once scrobbled is not a real one", async () => {
  const { source } = await startSource("lastfm");
  expect(await source.findTracks({ artist: "Vesper Quay", title: "Invented" }, freshTurn())).toEqual([]);
  expect(await source.findTracks({ artist: "Vesper Quay", title: "Buoy Light" }, freshTurn())).toMatchObject([
    { durationMs: 200_000, voice: "female", instrumental: false },
  ]);
  expect(await source.findTracks({ artist: null, title: "glass orchard" }, freshTurn())).toHaveLength(1);
});

test("follows kin, whether they come as a list or a lone object", async () => {
  const { source } = await startSource("lastfm");
  expect(await source.similarArtists(makeArtist("Brass Semaphore"), freshTurn())).toMatchObject([
    { item: { name: "Odalys Fenwick" }, closeness: 1, stated: true },
  ]);
  const [closest] = await source.similarTracks(makeTrack("Marrow Lanterns", "Tin Halo"), freshTurn());
  expect(closest?.item).toMatchObject({ title: "Low Tide Radio", durationMs: 200_000 });
  const cuts = await source.deepCuts(makeArtist("Pale Ferrymen"), freshTurn());
  expect(cuts.map(({ standing, popularity }) => (standing ?? 1) <= 0.25 && popularity !== null)).toEqual([
    true,
    true,
    true,
    true,
  ]);
});

test("finds an album without its artist", async () => {
  const { source } = await startSource("lastfm");
  expect((await source.albumTracks({ artist: null, title: "Kiln" }, freshTurn()))[0]).toMatchObject({
    title: "Slip Glaze",
    album: "Kiln",
  });
  expect(await source.albumTracks({ artist: null, title: "Unmade" }, freshTurn())).toEqual([]);
});

test("a track found by a tag carries it", async () => {
  const { source } = await startSource("lastfm");
  const tracks = await source.byTag(soundQuery({ genres: new Map([["funk", 1]]), instrumental: true }), freshTurn());
  expect(tracks.filter(({ title }) => title === "Signal Box")).toMatchObject([
    { genres: ["funk"] },
    { instrumental: true },
  ]);
});

test("fills in tags and vocals, without the whims", async () => {
  const { source } = await startSource("lastfm");
  expect(
    await source.details([makeTrack("Kite Cartographers", "Isobar"), makeTrack("Nobody", "Nothing")], freshTurn(), []),
  ).toMatchObject([
    { genres: ["shoegaze", "dream pop"], instrumental: true },
    { genres: [], instrumental: null },
  ]);
});

test("fills in a length when a limit needs one", async () => {
  const { source } = await startSource("lastfm");
  const asked = [makeTrack("Kite Cartographers", "Isobar"), makeTrack("Kite Cartographers", "Invented")];
  expect(await source.details(asked, freshTurn(), ["durationMs"])).toMatchObject([
    { durationMs: 200_000, genres: ["shoegaze", "dream pop"] },
    { durationMs: null, sources: [] },
  ]);
});

test("a refused key switches the source off, and no message holds it", async () => {
  const lastfmKey = "a-key-that-is-not-accepted";
  const { source, live, services } = await startSource("lastfm", { lastfmKey });
  const error = await source.findArtist("Vesper Quay", freshTurn()).catch((caught) => caught);
  expect(error).toMatchObject({ kind: "failed", message: expect.stringContaining("LASTFM_API_KEY") });
  await expect(source.findArtist("Pale Ferrymen", freshTurn())).rejects.toMatchObject({ kind: "offline" });
  expect(live.problems()).toEqual([error.message]);
  expect(services.lastfm.requests).toHaveLength(1);
  expect(inspect(error, { depth: 9 })).not.toContain(lastfmKey);
});

test.each([
  ["an unlisted code", LASTFM_NEEDS_PRO],
  ["a bare status", { status: 402, body: "<html>Upgrade</html>" }],
])("%s is told once, names Last.fm Pro, and is tried again after an hour", async (_what, refusal) => {
  const { source, live, services } = await startSource("lastfm");
  services.lastfm.override = () => refusal;
  await expect(source.findArtist("Vesper Quay", freshTurn())).rejects.toMatchObject({ kind: "failed" });
  await expect(source.findArtist("Vesper Quay", freshTurn())).rejects.toMatchObject({ kind: "offline" });
  expect([live.problems(), services.lastfm.requests.length]).toEqual([[expect.stringContaining("Last.fm Pro")], 1]);

  services.lastfm.override = null;
  vi.setSystemTime(Date.now() + 3_600_001);
  onTestFinished(() => void vi.useRealTimers());
  expect(await source.findArtist("Vesper Quay", freshTurn())).not.toBeNull();
  expect(live.problems()).toEqual([]);
});

test("one request that is turned down leaves the source on", async () => {
  const { source, live, services } = await startSource("lastfm");
  services.lastfm.override = () => lastfmError(400, 7, "Invalid resource specified");
  await expect(source.findArtist("Vesper Quay", freshTurn())).rejects.toThrow("code 7");
  expect(live.problems()).toEqual([]);
});

test("reads a user's listening, and tells a stranger from a hidden history", async () => {
  const { lastfm } = (await startSource("lastfm")).live.listening;
  const listening = await lastfm?.(USERS.known, freshTurn());
  expect(listening?.artists[0]).toEqual({ name: "Marrow Lanterns", plays: 900 });
  expect(listening?.tracks[0]).toEqual({ artist: "Marrow Lanterns", title: "Glass Orchard", plays: 50 });
  expect(await lastfm?.("nobody", freshTurn())).toBeNull();
  await expect(lastfm?.(USERS.hidden, freshTurn())).rejects.toThrow("hides their listening");
});
