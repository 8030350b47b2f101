import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { makeTrack } from "@/lib/music/track";
import { DEEZER_ERRORS } from "@/testing/fakes/music/deezer";
import { startFakeServer } from "@/testing/fakes/server";
import { freshTurn, startLive, startSource } from "@/testing/live-sources";
import { standaloneContext } from "../source";
import type { CachedResponse, ResponseCache } from "./cache";
import { Reachability } from "./reachability";
import type { ServiceSpec } from "./spec";

const QUAY = "Vesper Quay";

function mapCache(entries = new Map<string, CachedResponse>()): ResponseCache {
  return { get: async (key) => entries.get(key) ?? null, set: async (key, value) => void entries.set(key, value) };
}

test("identical calls are joined, and one caller's leaving does not spoil it", async () => {
  const { source, services } = await startSource("deezer", { delayMs: 100 });
  const leaver = new AbortController();
  const left = source.findArtist(QUAY, freshTurn(leaver.signal));
  const stayed = source.findArtist(QUAY, freshTurn());
  await vi.waitFor(() => expect(services.deezer.requests).toHaveLength(1), { interval: 5 });
  leaver.abort();
  await expect(left).rejects.toMatchObject({ name: "AbortError" });
  expect((await stayed)?.name).toBe(QUAY);
  expect(services.deezer.requests).toHaveLength(1);
});

test("a queued call is called off with its last caller, and dropped when it would start too late", async () => {
  const { source, services } = await startSource("listenbrainz");
  const leaver = new AbortController();
  const first = source.findArtist(QUAY, freshTurn());
  const late = source.findArtist("Ochre + Ash", standaloneContext(500));
  const queued = source.findArtist("Pale Ferrymen", freshTurn(leaver.signal));
  await expect(late).rejects.toMatchObject({ kind: "dropped" });
  leaver.abort();
  await expect(queued).rejects.toMatchObject({ name: "AbortError" });
  await first;
  await source.findArtist("MC Tollbooth", freshTurn());
  expect([services.musicbrainz.requests.length, services.musicbrainz.refused]).toEqual([2, 0]);
});

test("many listeners together keep to the service's rate", async () => {
  const { source, services } = await startSource("lastfm", { anyName: true });
  const found = await Promise.all([..."abcdefgh"].map((name) => source.findArtist(name, freshTurn())));
  expect([found.includes(null), services.lastfm.refused]).toEqual([false, 0]);
});

test("a turn makes ten requests at most, silently, and hears of each", async () => {
  const { source, services } = await startSource("deezer", { anyName: true });
  const turn = { ...freshTurn(), onCall: vi.fn() };
  const found = await Promise.all([..."aabcdefghijkl"].map((name) => source.findArtist(name, turn)));
  expect(found.filter(Boolean)).toHaveLength(11);
  expect([services.deezer.requests.length, turn.onCall.mock.calls.length]).toEqual([10, 10]);
});

test("a repeated opening goes without the same things, in whatever order it asks", async () => {
  const { source, services } = await startSource("deezer", { anyName: true });
  const findEach = async (names: string[], opening?: string) => {
    const turn = { ...freshTurn(), opening };
    const found = await Promise.all(names.map((name) => source.findArtist(name, turn)));
    return names.filter((_, index) => found[index]).sort();
  };
  const names = [..."abcdefghijkl"];
  const first = await findEach(names, "twelve names");
  expect(await findEach(names.toReversed(), "twelve names")).toEqual(first);
  expect(services.deezer.requests).toHaveLength(10);
  expect(await findEach(["k"], "another opening")).toEqual(["k"]);
  expect(await findEach(["l"])).toEqual(["l"]);
});

test("a repeated opening follows up the same few tracks", async () => {
  const { source, services } = await startSource("deezer", { anyName: true });
  const tracks = [..."abcde"].map((title) => makeTrack(QUAY, title));
  for (const asked of [tracks, tracks.toReversed()])
    await source.details(asked, { ...freshTurn(), opening: "five" }, []);
  expect(services.deezer.requests).toHaveLength(3);
});

test("a repeated opening asks again after a failure, but not for what was not found", async () => {
  const { source, services } = await startSource("deezer");
  const find = () => source.findArtist(QUAY, { ...freshTurn(), opening: QUAY });
  services.deezer.override = () => DEEZER_ERRORS.unknownPath;
  await expect(find()).rejects.toMatchObject({ kind: "failed" });
  services.deezer.override = () => DEEZER_ERRORS.noData;
  expect([await find(), await find(), services.deezer.requests.length]).toEqual([null, null, 2]);
});

test("requests name the app, and whoever runs it", async () => {
  const { source, services } = await startSource("listenbrainz", { contact: "me@example.org" });
  await source.findArtist(QUAY, freshTurn());
  expect(services.musicbrainz.requests[0]?.headers["user-agent"]).toMatch(/^BeatDebate\/[\d.]+ \( me@example.org \)$/);
});

test("good replies outlast the process; errors, keys and preview addresses are never kept", async () => {
  const entries = new Map<string, CachedResponse>();
  const { live, services, env } = await startLive({ cache: mapCache(entries) });
  const [deezer, , lastfm] = live.sources;
  services.deezer.override = () => DEEZER_ERRORS.noData;
  expect(await deezer?.findArtist?.(QUAY, freshTurn())).toBeNull();
  expect(entries.size).toBe(0);
  services.deezer.override = null;
  await live.media?.preview({ artist: QUAY, title: "Harbour Static" }, freshTurn());
  await lastfm?.findArtist?.(QUAY, freshTurn());
  expect(entries.size).toBe(2);
  expect(JSON.stringify([...entries])).not.toMatch(new RegExp(`hdnea|${env.LASTFM_API_KEY}`));

  const stored = [...entries.values()][1] ?? null;
  const restarted = await startSource("lastfm", { cache: { ...mapCache(), get: async () => stored } });
  expect((await restarted.source.findArtist(QUAY, freshTurn()))?.genres).toContain("shoegaze");
  expect(restarted.services.lastfm.requests).toEqual([]);
});

test("Last.fm's cache headers are obeyed", async () => {
  const { source, services } = await startSource("lastfm");
  services.lastfm.override = () => ({
    headers: { "cache-control": "no-store" },
    json: { artist: { name: QUAY, stats: {} } },
  });
  await source.findArtist(QUAY, freshTurn());
  await source.findArtist(QUAY, freshTurn());
  expect(services.lastfm.requests).toHaveLength(2);
});

test("a broken cache is reported and costs no search", async () => {
  const fail = () => Promise.reject(new Error("disk full"));
  const { source, live, errors } = await startSource("deezer", { cache: { get: fail, set: fail } });
  expect((await source.findArtist(QUAY, freshTurn()))?.name).toBe(QUAY);
  await live.close();
  expect(errors).toHaveLength(2);
});

test("a server error is tried once more; a service that keeps failing is rested, then tried again", async () => {
  const { source, live, services } = await startSource("deezer", { restMs: 1000 });
  services.deezer.override = () => ({ status: 502, body: "<html>Bad gateway</html>" });
  for (const name of "abc") await expect(source.findArtist(name, freshTurn())).rejects.toThrow("error 502");
  await expect(source.findArtist("d", freshTurn())).rejects.toMatchObject({ kind: "failed" });
  expect(services.deezer.requests).toHaveLength(6);
  expect(live.problems()).toEqual([expect.stringContaining("keeps failing")]);

  services.deezer.override = null;
  await sleep(1050);
  expect((await source.findArtist(QUAY, freshTurn()))?.name).toBe(QUAY);
  expect(live.problems()).toEqual([]);
});

test.each([
  ["silence", "hang", "did not answer"],
  ["a sign-in page", { body: "<html>Welcome to the hotel</html>" }, "cannot be read"],
  ["rows of another shape", { json: { data: [{ label: "x" }] } }, "cannot be read"],
  ["a refusal", DEEZER_ERRORS.unknownPath, "code 600"],
] as const)("%s is a failure, and is not retried", async (_what, response, message) => {
  const { source, services } = await startSource("deezer", { timeoutMs: 700 });
  services.deezer.override = () => response;
  await expect(source.findArtist(QUAY, freshTurn())).rejects.toMatchObject({
    kind: "failed",
    message: expect.stringContaining(message),
  });
  expect(services.deezer.requests).toHaveLength(1);
});

test("after a quota error nothing is sent for a while", async () => {
  const { source, services } = await startSource("deezer");
  services.deezer.override = () => DEEZER_ERRORS.quota;
  for (const name of "ab")
    await expect(source.findArtist(name, standaloneContext(2400))).rejects.toMatchObject({ kind: "dropped" });
  expect(services.deezer.requests).toHaveLength(1);
});

test("offline is one quiet status, costs no further request, and clears by itself", async () => {
  const { source, live, services } = await startSource("deezer", { restMs: 300 });
  await services.deezer.close();
  await expect(source.findArtist(QUAY, freshTurn())).rejects.toMatchObject({ kind: "offline" });
  const turn = { ...freshTurn(), onCall: vi.fn() };
  await expect(source.findArtist(QUAY, turn)).rejects.toMatchObject({ kind: "offline" });
  expect(turn.onCall).not.toHaveBeenCalled();
  expect(live.problems()).toEqual([expect.stringContaining("Deezer cannot be reached")]);

  const back = await startFakeServer(() => ({ json: { data: [] } }), {
    port: Number(new URL(services.deezer.baseUrl).port),
  });
  await vi.waitFor(async () => expect(await source.findArtist(QUAY, freshTurn())).toBeNull(), { timeout: 5000 });
  expect(live.problems()).toEqual([]);
  await back.close();
});

test("a network that swallows connections is offline, but a slow service is not", async () => {
  const server = await startFakeServer(() => "hang");
  const spec = { baseUrl: server.baseUrl, label: "Somewhere" } as ServiceSpec;
  expect(await new Reachability(spec, 1000).watch(sleep(1100, "late"))).toBe("late");
  await server.close();
  await expect(new Reachability(spec, 1000).watch(Promise.race([]))).rejects.toMatchObject({ reason: "offline" });
});
