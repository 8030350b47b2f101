import { expect, test } from "vitest";
import { makeArtist } from "@/lib/music/artist";
import { makeTrack } from "@/lib/music/track";
import { freshTurn, soundQuery, startSource } from "@/testing/live-sources";
import { trackOf } from "./convert";

const LANTERNS = makeArtist("Marrow Lanterns");
const ORCHARD = { artist: "Marrow Lanterns", title: "Glass Orchard" };

test("finds the better-known bearer of a name, past tributes and a namesake", async () => {
  const { source } = await startSource("deezer");
  expect(await source.findArtist("marrow lanterns", freshTurn())).toMatchObject({
    name: "Marrow Lanterns",
    sourceIds: { deezer: "1" },
    popularity: expect.closeTo(0.61, 2),
  });
  expect(await source.findArtist("The Velvet Teaspoons", freshTurn())).toBeNull();
  expect(await source.topTracks({ ...LANTERNS, id: "marrowlanterns~7" }, freshTurn())).toEqual([]);
});

test("forgives one wrong letter in a well-known artist's name", async () => {
  const { source, services } = await startSource("deezer");
  services.deezer.override = () => ({ json: { data: [{ id: 1, name: "Marrow Lanterns", nb_fan: 90_000 }] } });
  expect((await source.findArtist("Marow Lanterns", freshTurn()))?.name).toBe("Marrow Lanterns");
  expect(await source.findArtist("Narrow Lantern", freshTurn())).toBeNull();
});

test("puts the studio take first, leaves karaoke out and gives no year", async () => {
  const { source } = await startSource("deezer");
  const tracks = await source.findTracks(ORCHARD, freshTurn());
  expect(tracks.map(({ version }) => version)).toEqual(["studio", "live"]);
  expect(tracks[0]).toMatchObject({ ...ORCHARD, artistId: "marrowlanterns", album: "Salt Almanac", year: null });
});

test("ranks an artist's tracks and takes deep cuts from the same reply", async () => {
  const { source, services } = await startSource("deezer");
  const top = await source.topTracks(LANTERNS, freshTurn());
  expect(top).toHaveLength(16);
  expect(top[0]).toMatchObject({ ...ORCHARD, standing: 1, popularity: expect.closeTo(0.61, 2) });
  expect(await source.deepCuts(LANTERNS, freshTurn())).toEqual(top.slice(12));
  expect(services.deezer.requests).toHaveLength(2);
});

test("lists kin closest first", async () => {
  const { source } = await startSource("deezer");
  const [first, second] = await source.similarArtists(LANTERNS, freshTurn());
  expect([first?.item.name, second?.item.name]).toEqual(["Pale Ferrymen", "Vesper Quay"]);
  expect(first?.closeness).toBeGreaterThan(second?.closeness ?? 1);
});

test("a playlist lends its tracks only the words in its title", async () => {
  const { source } = await startSource("deezer");
  const tracks = await source.byTag(
    soundQuery({ genres: new Map([["shoegaze", 1]]), moods: new Map([["sad", 1]]) }),
    freshTurn(),
  );
  expect(tracks).toHaveLength(18);
  for (const track of tracks) expect(track).toMatchObject({ genres: ["shoegaze"], moods: [], year: null });
  expect(await source.byTag(soundQuery({ genres: new Map([["zydeco", 1]]) }), freshTurn())).toEqual([]);
});

test("what is new comes from the chart, and nothing from an empty wish", async () => {
  const { source, services } = await startSource("deezer");
  expect(await source.byTag(soundQuery({}), freshTurn())).toEqual([]);
  await source.byTag(soundQuery({ years: [{ from: new Date().getFullYear(), to: 2999 }] }), freshTurn());
  expect(services.deezer.requests.map(({ url }) => url.pathname)).toEqual(["/chart/0/tracks"]);
});

test("finds albums and soundtracks, without the edition's date", async () => {
  const { source } = await startSource("deezer");
  const [song] = await source.albumTracks({ title: "copper hours", artist: "Odalys Fenwick" }, freshTurn());
  expect(song).toMatchObject({ title: "Borrowed Sunday", genres: ["soul", "funk"], year: null });
  const [theme] = await source.soundtrack("The Ninth Lighthouse", freshTurn());
  expect(theme).toMatchObject({ title: "Keeper's Theme", knownFrom: "The Ninth Lighthouse" });
});

test("says whether another source's track is explicit", async () => {
  const { source } = await startSource("deezer");
  const asked = [
    makeTrack("MC Tollbooth", "Night Lane"),
    makeTrack("Nobody", "Nothing"),
    makeTrack("Vesper Quay", "Buoy Light"),
  ];
  expect((await source.details(asked, freshTurn(), ["explicit"])).map(({ explicit }) => explicit)).toEqual([
    true,
    null,
    false,
  ]);
});

test("asks for a tempo only when a limit needs one, and takes 0 for unknown", async () => {
  const { source, services } = await startSource("deezer");
  const top = (await source.topTracks(LANTERNS, freshTurn())).slice(0, 3);
  expect(await source.details(top, freshTurn(), ["year", "durationMs"])).toEqual(top);
  expect(services.deezer.requests).toHaveLength(2);
  expect(await source.details(top, freshTurn(), ["bpm"])).toMatchObject([
    { bpm: 90, durationMs: 200_000, standing: 1 },
    { bpm: 95 },
    { bpm: null },
  ]);
  expect(services.deezer.requests).toHaveLength(5);
});

test("measures another source's track, in place of an estimate", async () => {
  const { source, services } = await startSource("deezer");
  const guessed = makeTrack("Vesper Quay", "Rope and Rust", {
    ...{ explicit: false, durationMs: 90_000, bpm: 140 },
    estimated: ["durationMs", "bpm"],
  });
  const known = makeTrack("Vesper Quay", "Buoy Light", { durationMs: 1000, bpm: 60 });
  expect(await source.details([guessed, known], freshTurn(), ["durationMs"])).toMatchObject([
    { durationMs: 201_000, bpm: 140, estimated: ["bpm"] },
    known,
  ]);
  expect(await source.details([guessed], freshTurn(), ["bpm"])).toMatchObject([{ bpm: 95, estimated: [] }]);
  expect(services.deezer.requests.map(({ url }) => url.pathname)).toEqual(["/search", "/track/3001"]);
});

test("spends the rest of a turn's requests on tempos, its own finds first", async () => {
  const { source, services } = await startSource("deezer");
  const turn = freshTurn();
  const top = await source.topTracks(LANTERNS, turn);
  await source.details([makeTrack("Vesper Quay", "Rope and Rust"), ...top], turn, ["bpm"]);
  expect(
    services.deezer.requests
      .slice(2)
      .map(({ url }) => url.pathname)
      .sort(),
  ).toEqual(top.slice(0, 8).map(({ sources }) => `/track/${sources[0]?.id}`));
});

test("an unrated track is not called clean, and a live album's tracks are live", () => {
  const row = { id: 1, title: "Song", preview: false, artist: { id: 1, name: "Act" }, explicit_lyrics: false };
  expect(trackOf({ ...row, explicit_content_lyrics: 6 }).explicit).toBeNull();
  expect(trackOf({ ...row, album: { title: "Live at the Docks" } }).version).toBe("live");
});

test("gives the record's own cover and a fresh preview each time", async () => {
  const { live, services } = await startSource("deezer");
  const media = await live.media?.lookUp(ORCHARD, freshTurn());
  expect(media).toEqual({
    art: expect.stringContaining("/cover/1."),
    preview: true,
    link: "https://www.deezer.com/track/1000",
  });
  await live.media?.preview(ORCHARD, freshTurn());
  const audio = await fetch((await live.media?.preview(ORCHARD, freshTurn())) ?? "");
  expect([audio.url.includes("/1000."), audio.headers.get("content-type")]).toEqual([true, "audio/wav"]);
  expect(services.deezer.requests.map(({ url }) => url.pathname)).toEqual(["/search", "/track/1000", "/track/1000"]);
});

test("offers no audio when only stand-ins have any", async () => {
  const { live } = await startSource("deezer");
  const song = { artist: "Marrow Lanterns", title: "Undertow Hymn" };
  expect(await live.media?.lookUp(song, freshTurn())).toMatchObject({ preview: false });
  expect(await live.media?.preview(song, freshTurn())).toBeNull();
  expect(await live.media?.lookUp({ ...song, title: "Unwritten" }, freshTurn())).toEqual({
    art: null,
    preview: false,
    link: null,
  });
});
