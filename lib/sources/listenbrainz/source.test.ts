import { expect, test } from "vitest";
import { makeArtist } from "@/lib/music/artist";
import { makeTrack } from "@/lib/music/track";
import { vocabulary } from "@/testing/data";
import { MUSICBRAINZ_BUSY } from "@/testing/fakes/music/musicbrainz";
import { USERS } from "@/testing/fakes/music/world";
import { freshTurn, soundQuery, startSource } from "@/testing/live-sources";
import { trackOfMetadata } from "./convert";

const LANTERNS = makeArtist("Marrow Lanterns");
const SHOEGAZE = new Map([["shoegaze", 1]]);

test("finds the better-known namesake, after MusicBrainz was busy once", async () => {
  const { source, services } = await startSource("listenbrainz");
  const { musicbrainz } = services;
  musicbrainz.override = () => (musicbrainz.requests.length === 1 ? MUSICBRAINZ_BUSY : undefined);
  expect(await source.findArtist("marrow lanterns", freshTurn())).toMatchObject({
    genres: ["shoegaze", "dream pop"],
    country: "GB",
  });
  expect([musicbrainz.requests.length, musicbrainz.refused]).toEqual([2, 0]);
});

test("a name stays text in a MusicBrainz query", async () => {
  const { source, services } = await startSource("listenbrainz");
  expect(await source.findArtist('12" Band', freshTurn())).toBeNull();
  expect(services.musicbrainz.requests[0]?.url.searchParams.get("query")).toContain('artist:"12\\" Band"');
});

test("gives kin with their popularity, and without it while the counts are out", async () => {
  const { source, services } = await startSource("listenbrainz");
  services.listenbrainz.override = () => ({ status: 500, json: { code: 500, error: "Switched off" } });
  expect((await source.similarArtists(LANTERNS, freshTurn()))[0]?.item).toMatchObject({
    name: "Pale Ferrymen",
    popularity: null,
  });
  services.listenbrainz.override = null;
  expect((await source.similarArtists(LANTERNS, freshTurn()))[0]?.item.popularity).toBeCloseTo(0.56, 2);
});

test("sorts similar recordings and drops their repeats", async () => {
  const { source } = await startSource("listenbrainz");
  const similar = await source.similarTracks(makeTrack("Marrow Lanterns", "Tin Halo"), freshTurn());
  expect(similar.map(({ item }) => item.year)).toEqual([1991, 1996, 2014, 2018, 1994]);
});

test("finds a song, an artist's best and their deep cuts", async () => {
  const { source } = await startSource("listenbrainz");
  expect(await source.findTracks({ artist: "Сонные Маяки", title: "прилив" }, freshTurn())).toMatchObject([
    { title: "Прилив", year: 1994 },
  ]);
  expect((await source.topTracks(LANTERNS, freshTurn()))[0]).toMatchObject({
    title: "Glass Orchard",
    standing: 1,
    country: "GB",
  });
  const cuts = await source.deepCuts(LANTERNS, freshTurn());
  expect(cuts.map(({ standing }) => standing)).toEqual(Array(8).fill(0.25));
});

test("searches by tag, and by tag within an era", async () => {
  const { source } = await startSource("listenbrainz");
  const all = await source.byTag(soundQuery({ genres: SHOEGAZE }), freshTurn());
  expect(all.filter(({ popularity }) => popularity !== null)).toHaveLength(18);
  const nineties = await source.byTag(soundQuery({ genres: SHOEGAZE, years: [{ from: 1990, to: 1999 }] }), freshTurn());
  expect(new Set(nineties.map(({ year }) => year))).toEqual(new Set([1991, 1993, 1994, 1996]));
});

test("fills years, lengths, tags and vocals for a batch in two requests", async () => {
  const { source, services } = await startSource("listenbrainz");
  const asked = [
    makeTrack("Brass Semaphore", "Halyard"),
    makeTrack("Nobody", "Nothing"),
    makeTrack("Vesper Quay", "Buoy Light"),
  ];
  expect(await source.details(asked, freshTurn(), ["year", "durationMs"])).toMatchObject([
    { year: 1974, durationMs: 200_000, instrumental: true, moods: ["groovy"] },
    { year: null },
    { year: 1996, instrumental: false, voice: "female" },
  ]);
  expect([services.listenbrainzLabs.requests.length, services.listenbrainz.requests.length]).toEqual([1, 1]);
});

test.each([
  ["Flag Day", null, 2005],
  ["Flag Day (Remastered)", null, null],
  ["Greatest Hits", "2005-01-01", null],
  ["Greatest Hits", "1971", 1971],
])("on %s of 2005, a recording first released %s has the year %s", (name, first_release_date, year) => {
  const known = {
    recording: { name: "Song", first_release_date, rels: [] },
    artist: { name: "Act", artists: [] },
    release: { name, year: 2005 },
  };
  expect(trackOfMetadata("id", known, vocabulary)?.year).toBe(year);
});

test("a demand for a token is a failure, not an empty result", async () => {
  const { source, services } = await startSource("listenbrainz");
  services.listenbrainz.override = () => ({ status: 401, json: { code: 401, error: "Token needed" } });
  await expect(source.byTag(soundQuery({ genres: SHOEGAZE }), freshTurn())).rejects.toThrow("wants a token");
});

test("reads a user's listening, and tells a stranger from a newcomer", async () => {
  const { listenbrainz } = (await startSource("listenbrainz")).live.listening;
  expect((await listenbrainz?.(USERS.known, freshTurn()))?.tracks[1]).toEqual({
    artist: "Marrow Lanterns",
    title: "Tin Halo",
    plays: 49,
  });
  expect(await listenbrainz?.(USERS.fresh, freshTurn())).toEqual({ artists: [], tracks: [] });
  expect(await listenbrainz?.("nobody/else", freshTurn())).toBeNull();
});
