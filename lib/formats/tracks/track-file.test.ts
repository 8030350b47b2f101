import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { importedTrackSchema } from "@/lib/music/imported-track";
import { makeTrack } from "@/lib/music/track";
import { testData } from "@/testing/data";
import { EXPORTIFY_HEADERS } from "../tables/exportify";
import { UnreadableFile } from "../unreadable-file";
import { readTrackFile, type TrackFileOptions } from "./track-file";

const read = (text: string, options?: TrackFileOptions) => readTrackFile(Buffer.from(text), options);
const tracksOf = async (text: string, options?: TrackFileOptions) => [...(await read(text, options)).tracks.values()];

const CLEAN = `track_name,artist_name,album_name,release_date,energy,artist_followers,artist_genres
Fantasy,"Earth, Wind & Fire",All 'n All,1977-11-21,0.61,1000000,"['soul', 'funk']"
Jóga,Björk,Homogenic,1997-09-22,0.4,100000,[]
`;

test("reads a track under the id that every source gives it", async () => {
  const { tracks } = await read(CLEAN);
  expect([...tracks.keys()]).toEqual([makeTrack("Earth, Wind & Fire", "Fantasy").id, makeTrack("Björk", "Jóga").id]);
  expect([...tracks.values()][0]).toMatchObject({
    credits: ["Earth, Wind & Fire"],
    year: 1977,
    energy: 0.61,
    artistPopularity: expect.closeTo(2 / 3),
    artistGenres: ["funk", "soul"],
    explicit: null,
  });
});

test.each([
  ["a BOM and CRLF", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
  ["a title and blank rows", `My "best, songs\n\n${CLEAN.replaceAll("\n", "\n,,,\n\n")}`],
  ["its header twice", CLEAN + CLEAN],
  [
    "semicolons, decimal commas and other spellings",
    `ARTIST;Title;Album;Release Date;Energy;Followers;Genres
Earth, Wind & Fire;Fantasy;All 'n All;21.11.1977;0,61;1.000.000;Soul, Funk
Björk ;Jóga;Homogenic;Sep 22, 1997;0,4;100.000;NA`,
  ],
  [
    "tabs",
    `song\tartist\talbum\tyear\tenergy\tfollowers\tgenres
Fantasy\tEarth, Wind & Fire\tAll 'n All\t1977\t61%\t1e6\tsoul|funk
Jóga\tBjörk\tHomogenic\t1997\t.4\t100000`,
  ],
])("a file with %s gives the same tracks", async (_, text) => {
  expect((await read(text)).tracks).toEqual((await read(CLEAN)).tracks);
});

test.each([
  ["Song", "Debut", "1971", 1971],
  ["Song", "Debut", "1900-01-01", null],
  ["Song", "Debut", "9999", null],
  ["Song - 2005 Remaster", "Debut", "2005", null],
  ["Song - Remastered", "Debut", "1999", null],
  ["Song", "Debut (Deluxe Edition)", "2011", null],
  ["Song", "Greatest Hits", "1981", null],
  ["Song", "Grandes Éxitos", "1981", null],
  ["Song", "Debut (2022 Remaster)", "1992", 1992],
  ["Song - Remastered", "Debut", "1971", 1971],
])("%s on %s, dated %s, has the year %s", async (title, album, date, year) => {
  expect(await tracksOf(`title,artist,album,date\n${title},Band,${album},${date}`)).toMatchObject([{ year }]);
});

test.each([
  ["Tempo", "114.944", 114.944, 0],
  ["BPM", "92,5", 92.5, 0],
  ["Beats Per Minute (BPM)", "128 BPM", 128, 0],
  ["tempo", "0.0", null, 0],
  ["tempo", "", null, 0],
  ["tempo", "3", null, 1],
  ["tempo", "114944", null, 1],
  ["tempo", "Allegro", null, 1],
])("a %s of %j is %s", async (heading, cell, bpm, unread) => {
  const file = await read(`title;artist;${heading}\nSong;Band;${cell}`);
  expect([...file.tracks.values()]).toMatchObject([{ bpm }]);
  expect(file.unread).toHaveLength(unread);
});

test("merges editions, and keeps live takes and namesakes apart", async () => {
  const tracks = await tracksOf(`title,artist,artist id,album,year,explicit
Song - 2005 Remaster,Band,a,Debut,2005,false
Song (feat. Guest),Band,a,Second,1975,true
Song,Band,a,Debut,1971,false
Song,Band,a,Live at Leeds,1970,false
Song,Band,b,Other,2020,false`);
  expect(tracks).toMatchObject([
    { title: "Song", album: "Debut", year: 1971, credits: ["Band", "Guest"], explicit: true },
    { album: "Live at Leeds" },
    { artistSourceId: "b" },
  ]);
});

test("says which rows it skipped and which values it could not read", async () => {
  const file = await read(`Report
title,artist,year
,Band,1990

Song,NA,1990
Fantasy,Earth, Wind & Fire,1977
Song (Karaoke Version),Band,1990
Song (Continuous Mix),Band,1990
${"long".repeat(300)},Band,1990
Song,Band,1/2/90`);
  expect(file.skipped.map(({ row, reason }) => [row, reason])).toEqual([
    [3, "no title"],
    [5, "no artist"],
    [6, "more cells than the header has"],
    [7, "karaoke or a tribute"],
    [8, "a skit, interlude, interview or DJ mix"],
    [9, "a name too long to be one"],
  ]);
  expect(file.unread).toEqual([
    { reason: "year is not a date with a four-digit year", count: 1, row: 10, value: "1/2/90" },
  ]);
  expect(file.tracks.size).toBe(1);
});

test("takes named columns before usual ones", async () => {
  const text = "name,Werk,year\nLow,Words,1994";
  const columns = { artist: "name", title: "werk" };
  expect(await tracksOf(text, { columns })).toMatchObject([{ title: "Words", credits: ["Low"] }]);
  await expect(read(text)).rejects.toThrow("It begins “name,Werk,year”");
  await expect(read(text, { columns: { ...columns, album: "Platte" } })).rejects.toThrow(
    "No column is called “Platte”",
  );
});

test.each([
  ["Daft Punk, Pharrell Williams, Nile Rodgers", 3, ["Daft Punk", "Nile Rodgers", "Pharrell Williams"]],
  ["Earth\\, Wind & Fire, The Emotions", 2, ["Earth, Wind & Fire", "The Emotions"]],
  ["Tyler\\, The Creator", 1, ["Tyler, The Creator"]],
  ["Earth, Wind & Fire, The Emotions", 2, ["Earth, Wind & Fire", "The Emotions"]],
  ["Drake, Simon & Garfunkel", 2, ["Drake", "Simon & Garfunkel"]],
  ["Queen • David Bowie", 1, ["Queen", "David Bowie"]],
  ["AC/DC", 1, ["AC/DC"]],
])("Exportify's %j with %i URIs credits %j", async (names, count, credits) => {
  const uris = Array.from({ length: count }, (_, index) => `spotify:artist:${index}`).join(", ");
  const text = stringify([
    ["Track Name", "Artist URI(s)", "Artist Name(s)"],
    ["Song", uris, names],
  ]);
  expect(await tracksOf(text)).toMatchObject([{ credits, artistSourceId: "0" }]);
});

test("reads Exportify's headers in each of its languages", async () => {
  const row = [
    "spotify:track:a",
    "Words",
    "spotify:artist:a",
    "Low",
    "Debut",
    "1994-02-18",
    "345000",
    "false",
    "50",
    "slowcore",
    "0.2",
    "0.1",
    "0.3",
    "60",
  ];
  const inLanguage = (header: string[]) => tracksOf(stringify([header, row]));
  for (const headers of EXPORTIFY_HEADERS) {
    const [english] = await inLanguage(headers.map(([, name]) => name));
    expect(english).toMatchObject({ title: "Words", credits: ["Low"], year: 1994, durationMs: 345_000, bpm: 60 });
    expect(await inLanguage(headers.map(([own]) => own))).toEqual([english]);
  }
});

test("a stray quotation mark never swallows rows", async () => {
  const file = await read('title,artist\nA,B\n"Open,B\nC,D\n"E",F');
  expect([...file.tracks.values()].map(({ title }) => title)).toEqual(["A", "C", "E"]);
  expect(file.skipped).toEqual([{ reason: "a quotation mark that is not closed", count: 1, row: 3, value: '"Open,B' }]);
  expect(await tracksOf('title\tartist\n12" Single\tBand')).toMatchObject([{ title: '12" Single' }]);
});

test("quotation marks at the start of an unquoted cell are part of it", async () => {
  expect(await tracksOf('title\tartist\n"Heroes" Again\t"Weird Al" Yankovic')).toMatchObject([
    { title: '"Heroes" Again', credits: ['"Weird Al" Yankovic'] },
  ]);
});

describe("properties", () => {
  const settings = { seed: 2, numRuns: 300 };
  const HEADER = ["title", "artist", "album", "year", "energy", "explicit", "genres", "duration", "followers"];

  test("any input gives valid tracks or a clear error", async () => {
    const cell = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.string(),
      fc.double().map(String),
      fc.constant("['', ' ']"),
    );
    const rows = fc.array(fc.array(cell, { maxLength: HEADER.length }));
    const input = fc.oneof(
      fc.uint8Array(),
      fc.uint8Array().map((bytes) => Buffer.from([0x1f, 0x8b, ...bytes])),
      rows.map((all) => Buffer.from([HEADER, ...all].join("\n"))),
      rows.map((all) => Buffer.from(stringify([HEADER, ...all]))),
    );
    const property = fc.asyncProperty(input, async (bytes) => {
      await readTrackFile(bytes).then(
        ({ tracks }) =>
          expect([...tracks.values()].map((track) => importedTrackSchema.parse(track))).toEqual([...tracks.values()]),
        (error) => expect(error).toBeInstanceOf(UnreadableFile),
      );
    });
    await fc.assert(property, settings);
  });

  // Quadratic work on one of these cells would take minutes.
  test.each(["1", "1,", "\\'", " ", "(", "a - ", "\x1b[", "\u0301\u0323"])("a long run of %j is read", async (unit) => {
    const cell = unit.repeat(200_000 / unit.length);
    const rows = [`${cell}x`, `['a' ${cell}"]`].flatMap((long) =>
      HEADER.map((_, column) => HEADER.map((__, index) => (index === column ? long : "1"))),
    );
    expect((await read(stringify([HEADER, ...rows]))).rows).toBe(rows.length);
  });

  test("neither order nor repetition changes the tracks", async () => {
    const row = fc.tuple(
      fc.constantFrom("Song", "SONG", "Song - 2005 Remaster", "Song (feat. Zed)", "Song - Live"),
      fc.constantFrom("The Band", "Band", "Band;Ann", "band;ANN;Zed"),
      fc.constantFrom("", "Debut", "Second", "Greatest Hits", "Live at Leeds"),
      fc.constantFrom("", "0000", "1971", "1980", "2005"),
      fc.constantFrom("", "0.2", "0.7"),
      fc.constantFrom("", "true", "false"),
      fc.constantFrom("", "rock", "pop;rock"),
    );
    const orders = fc
      .array(row, { minLength: 2 })
      .chain((rows) =>
        fc.tuple(fc.constant(rows), fc.shuffledSubarray([...rows, ...rows], { minLength: rows.length * 2 })),
      );
    const property = fc.asyncProperty(orders, async ([rows, shuffled]) => {
      expect((await read(stringify([HEADER, ...shuffled]))).tracks).toEqual(
        (await read(stringify([HEADER, ...rows]))).tracks,
      );
    });
    await fc.assert(property, settings);
  });
});

test.skipIf(!testData()).each([
  ["tracks-2024.csv.gz", 77_566, 55_000],
  ["tracks-114k.csv.gz", 114_000, 75_000],
  ["tidytuesday.csv.gz", 32_833, 25_000],
])("reads the public %s without flags", { timeout: 120_000 }, async (name, rows, fewestTracks) => {
  const file = await readTrackFile(testData("catalogs", name) ?? "");
  expect(file).toMatchObject({ rows, unread: [] });
  expect(file.tracks.size).toBeGreaterThan(fewestTracks);
});
