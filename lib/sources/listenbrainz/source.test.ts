import { expect, test, vi } from "vitest";
import { makeArtist } from "@/lib/music/artist";
import { makeTrack, type Track } from "@/lib/music/track";
import { vocabulary } from "@/testing/data";
import { ALGORITHMS } from "@/testing/fakes/music/listenbrainz";
import { MUSICBRAINZ_BUSY } from "@/testing/fakes/music/musicbrainz";
import { playsOf, USERS } from "@/testing/fakes/music/world";
import { freshTurn, soundQuery, startLive, startSource } from "@/testing/live-sources";
import { standaloneContext } from "../source";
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

test("MusicBrainz's retry fits the look-up of a name, and costs the turn none of its requests", async () => {
  const { source, services } = await startSource("listenbrainz", { delayMs: 120 });
  const { musicbrainz } = services;
  musicbrainz.override = () => ([1, 3, 4].includes(musicbrainz.requests.length) ? MUSICBRAINZ_BUSY : undefined);
  const lookUp = standaloneContext(1500);
  expect(await source.findArtist("Vesper Quay", lookUp)).not.toBeNull();
  expect(await source.findArtist("Pale Ferrymen", { ...freshTurn(), spent: lookUp.spent })).not.toBeNull();
  expect([musicbrainz.requests.length, musicbrainz.refused]).toEqual([5, 0]);
});

test("a name stays text in a MusicBrainz query", async () => {
  const { source, services } = await startSource("listenbrainz");
  expect(await source.findArtist('12" Band', freshTurn())).toBeNull();
  expect(services.musicbrainz.requests[0]?.url.searchParams.get("query")).toContain('artist:"12\\" Band"');
});

test("samples the kin and their tracks in one request to each host", async () => {
  const { source, services } = await startSource("listenbrainz");
  const turn = freshTurn();
  const kin = (await source.similarArtists(LANTERNS, turn)).map(({ item }) => item);
  const samples = await Promise.all(kin.map((artist) => source.topTracks(artist, turn)));
  expect(samples.map(([best]) => best?.title).sort()).toEqual([
    ...["Ember Index", "Fog Ledger", "Paper Meridian", "Rope and Rust", "Стекло"],
  ]);
  expect([services.listenbrainz.requests.length, services.listenbrainzLabs.requests.length]).toEqual([1, 1]);
});

test("sorts similar recordings and drops their repeats", async () => {
  const { source } = await startSource("listenbrainz");
  const similar = await source.similarTracks(makeTrack("Marrow Lanterns", "Tin Halo"), freshTurn());
  expect(similar.map(({ item }) => item.year)).toEqual([1991, 1996, 2014, 2018, 1994]);
});

test("an algorithm that the labs refuse is told once, and a setting names another", async () => {
  const halo = makeTrack("Marrow Lanterns", "Tin Halo");
  const { source, live } = await startSource("listenbrainz", { listenBrainzAlgorithm: "withdrawn" });
  await expect(source.similarTracks(halo, freshTurn())).rejects.toMatchObject({ kind: "failed" });
  await expect(source.similarTracks(halo, freshTurn())).rejects.toMatchObject({ kind: "offline" });
  expect(live.problems()).toEqual([expect.stringContaining("LISTENBRAINZ_ALGORITHM")]);
  expect(await source.findTracks({ artist: "Vesper Quay", title: "Buoy Light" }, freshTurn())).toHaveLength(1);

  const other = await startSource("listenbrainz", { listenBrainzAlgorithm: ALGORITHMS[1] });
  expect(await other.source.similarTracks(halo, freshTurn())).toHaveLength(5);
  expect(other.services.listenbrainzLabs.requests[1]?.url.searchParams.get("algorithm")).toBe(ALGORITHMS[1]);
});

test("finds a song by name", async () => {
  const { source } = await startSource("listenbrainz");
  expect(await source.findTracks({ artist: "Сонные Маяки", title: "прилив" }, freshTurn())).toMatchObject([
    { title: "Прилив", year: 1994 },
  ]);
});

test("the most played of an artist's sample is only their second best known", async () => {
  const { source, services } = await startSource("listenbrainz");
  const top = await source.topTracks(LANTERNS, freshTurn());
  expect(top.slice(0, 2)).toMatchObject([
    { title: "Tin Halo", standing: 0.8, durationMs: 200_000 },
    { title: "Undertow Hymn", standing: expect.closeTo(0.67, 2) },
  ]);
  expect(await source.deepCuts(LANTERNS, freshTurn())).toEqual(top.slice(11));
  expect(services.listenbrainz.requests).toHaveLength(1);
});

test("in a sample of a larger body of work, only the deep cuts have a standing", async () => {
  const { source, world } = await startSource("listenbrainz", { anyName: true });
  for (let take = 0; take < 1100; take++) world.songNamed("Marrow Lanterns", `Take ${take}`);
  const standings = (await source.topTracks(LANTERNS, freshTurn())).map(({ standing }) => standing);
  expect(standings.slice(0, 12)).toEqual([...Array(11).fill(null), 0.25]);
});

test("without the labs' names, a sample is named by the main API", async () => {
  const { source, services } = await startSource("listenbrainz");
  services.listenbrainzLabs.override = () => ({ status: 404 });
  expect((await source.topTracks(LANTERNS, freshTurn()))[0]).toMatchObject({ title: "Tin Halo", year: 1993 });
});

test("a tag gives its most played, or for the little known its lesser, in order of real listeners", async () => {
  const { source, world } = await startSource("listenbrainz", { anyName: true });
  // More than one reply holds, so that the band decides.
  for (let act = 0; act < 50; act++) world.actsNamed(`Act ${act}`)[0]?.tags.push("shoegaze");
  const chart = world.tagged("shoegaze").sort((a, b) => playsOf(b) - playsOf(a));
  async function search(popularity: number) {
    const tracks = await source.byTag(soundQuery({ genres: SHOEGAZE, popularity }), freshTurn());
    const places = tracks.map(({ sources }) => chart.findIndex(({ mbid }) => mbid === sources[0]?.id) / chart.length);
    return { places, audiences: tracks.map((track) => track.popularity ?? Number.NaN) };
  }
  const [known, buried] = [await search(0.7), await search(0.3)];
  expect(Math.max(...known.places)).toBeLessThan(0.25);
  expect(Math.min(...buried.places)).toBeGreaterThan(0.25);
  expect(known.audiences).toEqual(known.audiences.toSorted((a, b) => b - a));
  expect(buried.audiences).toEqual(buried.audiences.toSorted((a, b) => a - b));
  expect([known.audiences.filter(Boolean).length, buried.audiences.filter(Boolean).length]).toEqual([40, 40]);
});

test("while the counts are out, a tag's tracks come without a popularity", async () => {
  const { source, services } = await startSource("listenbrainz");
  services.listenbrainz.override = ({ method }) =>
    method === "POST" ? { status: 500, json: { code: 500, error: "Switched off" } } : undefined;
  const tracks = await source.byTag(soundQuery({ genres: SHOEGAZE }), freshTurn());
  expect(tracks.map(({ popularity }) => popularity)).toEqual(Array(18).fill(null));
});

test("searches by tag within an era", async () => {
  const { source } = await startSource("listenbrainz");
  const nineties = await source.byTag(soundQuery({ genres: SHOEGAZE, years: [{ from: 1990, to: 1999 }] }), freshTurn());
  expect(new Set(nineties.map(({ year }) => year))).toEqual(new Set([1991, 1993, 1994, 1996]));
});

test("a turn has time for one search, and a seed's goes before a tag's", async () => {
  const { source } = await startSource("listenbrainz");
  const turn = freshTurn();
  const found = await Promise.all([
    source.byTag(soundQuery({ genres: SHOEGAZE }), turn),
    source.similarArtists(LANTERNS, turn),
    source.similarArtists(makeArtist("Brass Semaphore"), turn),
  ]);
  expect(found.map(({ length }) => length)).toEqual([0, 5, 0]);
});

test("a seed that is unknown leaves the search to a tag", async () => {
  const { source } = await startSource("listenbrainz");
  const turn = freshTurn();
  const found = await Promise.all([
    source.byTag(soundQuery({ genres: SHOEGAZE }), turn),
    source.similarArtists(makeArtist("The Velvet Teaspoons"), turn),
  ]);
  expect(found.map(({ length }) => length)).toEqual([18, 0]);
});

test.each([
  [["listenbrainz"], [15, 15]],
  [
    ["deezer", "listenbrainz"],
    [15, 0],
  ],
] as const)("among %j, two named artists get %j tracks here", async (sources, counts) => {
  const source = (await startLive({ sources })).live.sources.at(-1);
  const turn = freshTurn();
  const found = await Promise.all([LANTERNS, makeArtist("Vesper Quay")].map((one) => source?.topTracks?.(one, turn)));
  expect(found.map((tracks) => tracks?.length)).toEqual(counts);
});

test("many listeners together make one call a second to each host", async () => {
  const { source, services } = await startSource("listenbrainz");
  const searches = ["shoegaze", "funk", "soul"].map((genre) =>
    source.byTag(soundQuery({ genres: new Map([[genre, 1]]), instrumental: true }), freshTurn()),
  );
  expect((await Promise.all(searches)).map(({ length }) => length)).toEqual([18, 3, 3]);
  expect([services.listenbrainz.refused, services.listenbrainzLabs.refused]).toEqual([0, 0]);
});

test("tracks that wait for details together share requests, and each is cached by itself", async () => {
  const { source, services } = await startSource("listenbrainz");
  const [halyard, buoy] = [makeTrack("Brass Semaphore", "Halyard"), makeTrack("Vesper Quay", "Buoy Light")];
  const unknown = makeTrack("Nobody", "Nothing");
  const yearsOf = async (...tracks: Track[]) =>
    (await source.details(tracks, freshTurn(), ["year"])).map(({ year }) => year);
  expect(await Promise.all([yearsOf(halyard, unknown), yearsOf(buoy, halyard)])).toEqual([
    [1974, null],
    [1996, 1974],
  ]);
  expect(await yearsOf(unknown, buoy)).toEqual([null, 1996]);
  expect([services.listenbrainzLabs.requests.length, services.listenbrainz.requests.length]).toEqual([1, 1]);
});

test("a song that is on its way is not asked about again, however it is capitalised", async () => {
  const { source, services } = await startSource("listenbrainz", { delayMs: 200 });
  const typed = source.findTracks({ artist: "vesper quay", title: "buoy light" }, freshTurn());
  await vi.waitFor(() => expect(services.listenbrainzLabs.requests).toHaveLength(1), { interval: 5 });
  const detailed = source.details([makeTrack("Vesper Quay", "Buoy Light")], freshTurn(), ["year"]);
  expect((await Promise.all([typed, detailed])).flat().map(({ year }) => year)).toEqual([1996, 1996]);
  expect([services.listenbrainzLabs.requests.length, services.listenbrainz.requests.length]).toEqual([1, 1]);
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

test("a client that is turned away is told to name a contact", async () => {
  const { source, services } = await startSource("listenbrainz");
  for (const service of [services.listenbrainz, services.musicbrainz]) service.override = () => ({ status: 403 });
  await expect(source.byTag(soundQuery({ genres: SHOEGAZE }), freshTurn())).rejects.toThrow("SOURCES_CONTACT");
  await expect(source.findArtist("Vesper Quay", freshTurn())).rejects.toThrow("SOURCES_CONTACT");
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
