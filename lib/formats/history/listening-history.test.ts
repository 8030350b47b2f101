import { createReadStream } from "node:fs";
import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { testData } from "@/testing/data";
import { UnreadableFile } from "../unreadable-file";
import { readListeningHistory } from "./listening-history";

const read = (text: string) => readListeningHistory(Buffer.from(text));
const json = (value: unknown) => JSON.stringify(value, null, 2);

const BAND = "Earth, Wind & Fire";
const PLAYS = [
  ["Low", "Words"],
  [BAND, "Fantasy"],
  [BAND, "Fantasy"],
];
const COUNTS = [
  { artist: BAND, title: "Fantasy", plays: 2 },
  { artist: "Low", title: "Words", plays: 1 },
];
const LISTENS = PLAYS.map(([artist_name, track_name]) => ({ track_metadata: { artist_name, track_name } }));
const extended = (artist: string | null = null, title: string | null = null, ms = 200_000) => ({
  ip_addr: "192.0.2.1",
  ms_played: ms,
  master_metadata_album_artist_name: artist,
  master_metadata_track_name: title,
});

test.each([
  ["Spotify's extended history", json(PLAYS.map(([artist, title]) => extended(artist, title)))],
  [
    "Spotify's account data",
    json(PLAYS.map(([artistName, trackName]) => ({ artistName, trackName, msPlayed: 90_000 }))),
  ],
  [
    "Last.fm's pages",
    JSON.stringify([{ track: PLAYS.map(([artist, name]) => ({ artist: { "#text": artist }, name })) }]),
  ],
  [
    "Last.fm's top tracks",
    json({
      toptracks: {
        track: COUNTS.map(({ artist, title, plays }) => ({
          artist: { name: artist },
          name: title,
          playcount: `${plays}`,
        })),
      },
    }),
  ],
  ["ListenBrainz's lines", LISTENS.map((listen) => JSON.stringify(listen)).join("\r\n\r\n")],
  ["ListenBrainz's lines ended by CR", LISTENS.map((listen) => JSON.stringify(listen)).join("\r")],
  ["ListenBrainz's page", json({ payload: { count: 3, listens: LISTENS } })],
  [
    "Exportify",
    `Track Name,Artist Name(s)\n${PLAYS.map(([artist, title]) => `${title},"${artist};Guest"`).join("\n")}`,
  ],
  ["a table of counts", `Mine\n\nArtist;Track;Plays\nLow;Words;1\n${BAND};Fantasy;2`],
  [
    "Last.fm rows with the date first",
    PLAYS.map(([artist, title]) => `2020-01-02,10:00:00,"${artist}","${title}\n"`).join("\n"),
  ],
  [
    "Last.fm rows with the date last",
    PLAYS.map(([artist, title]) => `"${artist}",LP,${title},02 Jan 2020 10:00`).join("\n"),
  ],
])("keeps only counts from %s", async (_, text) => {
  const bytes = Buffer.from(text);
  const pieces = Readable.from([bytes.subarray(0, 50), bytes.subarray(50)]);
  for (const source of [bytes, gzipSync(bytes), pieces]) {
    expect(await readListeningHistory(source)).toEqual({
      tracks: COUNTS,
      marks: expect.any(Map),
      datesHash: expect.any(String),
      passedOver: 0,
      leftOut: { skip: 0, not_music: 0, unreadable: 0 },
    });
  }
});

test("leaves out skips, podcasts and what is playing now", async () => {
  const nowPlaying = { artist: { name: "Low" }, name: "Lazy", "@attr": { nowplaying: "true" } };
  const entries = [extended("Low", "Words"), extended("Low", "Fear", 29_999), extended(), nowPlaying, { other: 1 }];
  expect(await read(json(entries))).toMatchObject({
    tracks: [COUNTS[1]],
    leftOut: { skip: 2, not_music: 1, unreadable: 1 },
  });
  await expect(read(json([extended()]))).rejects.toThrow("only podcasts, videos and skipped");
  await expect(read("artist,track,ms played\n,Words,200000\n,Fear,10")).rejects.toThrow("both an artist and a title");
});

test("a play has one mark in every format, and another a minute later", async () => {
  const markIn = async (text: string) => (await read(text)).marks.get("Low");
  const uts = Date.UTC(2020, 0, 2, 10, 0, 30) / 1000;
  const mark = await markIn(json([{ ...extended("Low", "Words"), ts: "2020-01-02T10:00:30Z" }]));
  expect(mark).toHaveLength(1);
  for (const text of [
    json([{ artistName: "Low", trackName: "Words", msPlayed: 90_000, endTime: "2020-01-02 10:00" }]),
    json([{ artist: { name: "Low" }, name: "words", date: { uts: `${uts}` } }]),
    json([{ ...LISTENS[0], listened_at: uts }]),
    json([{ ...LISTENS[0], listened_at: uts * 1000 }]),
    `uts,artist,track\n${uts},Low,Words`,
    "2020-01-02,10:00:30,Low,Words",
    "Low,LP,Words,02 Jan 2020 10:00",
  ]) {
    expect(await markIn(text), text).toEqual(mark);
  }
  expect(await markIn("2020-01-02,10:01:30,Low,Words")).not.toEqual(mark);
  expect(await markIn("artist,track,date\nLow,Words,1994-02-18")).toBeUndefined();
});

test("JSON is read entry by entry, inside a page too", async () => {
  const track = Array(60_000).fill({ artist: { name: "Low" }, name: "Words", image: ["a".repeat(40)] });
  expect((await read(JSON.stringify({ recenttracks: { track } }))).tracks).toEqual([{ ...COUNTS[1], plays: 60_000 }]);
});

test.each([`{"notes": "${"a".repeat(5e6)}"}`, `{}\n{"notes": "${"a".repeat(5e6)}"}`])(
  "refuses to hold a huge entry (%#)",
  async (text) => {
    await expect(read(text)).rejects.toThrow("far too long to be a play");
  },
);

test("refuses JSON that is nested deeper than any export", async () => {
  await expect(read("[".repeat(1000))).rejects.toThrow("nested too deeply");
});

test.each(["", "Dear diary", "a,b,c,d\nrent,bank,900,2020-01-02", '{"name": "x"}', "[]", '[{"ms_played": 1'])(
  "names the formats for %j",
  async (text) => {
    await expect(read(text)).rejects.toThrow(/Spotify.*Exportify.*Last\.fm.*ListenBrainz/);
  },
);

test("names a broken line", async () => {
  await expect(read(`${JSON.stringify(LISTENS[0])}\n{"track_meta`)).rejects.toThrow("Line 2 is not valid JSON");
});

test("refuses a file that unpacks to too much", async () => {
  const packed = gzipSync(`[{}${" ".repeat(2e6)}]`);
  await expect(readListeningHistory(packed, { maxBytes: 1e6 })).rejects.toMatchObject({ fault: "too_large" });
});

test("any input gives counts or a clear error", async () => {
  const keys = [
    "ms_played",
    "msPlayed",
    "artistName",
    "trackName",
    "artist",
    "name",
    "playcount",
    "track",
    "track_metadata",
  ];
  const value = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.record({ name: fc.string() }), fc.string(), fc.nat());
  const text = fc.oneof(
    fc.json(),
    fc.array(fc.dictionary(fc.constantFrom(...keys), value)).map(json),
    fc
      .array(fc.array(fc.string({ unit: "binary-ascii" }), { maxLength: 3 }))
      .map((rows) => ["artist,title,plays", ...rows].join("\n")),
  );
  const property = fc.asyncProperty(
    fc.oneof(
      fc.uint8Array(),
      text.map((all) => Buffer.from(all)),
    ),
    async (bytes) => {
      await readListeningHistory(bytes).then(
        ({ tracks }) =>
          expect(tracks.filter(({ artist, title, plays }) => artist && title && plays >= 1)).toEqual(tracks),
        (error) => expect(error).toBeInstanceOf(UnreadableFile),
      );
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 400 });
});

test.skipIf(!testData()).each([
  ["exportify.csv", 10],
  ["lastfm-headerless.csv", 7],
  ["lastfm-loved.json", 5],
  ["lastfm-recent.json", 10],
  ["listenbrainz-listens.jsonl", 2],
  ["spotify-extended-history.json", 17],
  ["spotify-history-2023.json", 4],
])("reads the public %s", async (name, count) => {
  const { tracks, leftOut } = await readListeningHistory(createReadStream(testData("exports", name) ?? ""));
  expect([tracks.length, leftOut.unreadable]).toEqual([count, 0]);
});

test.skipIf(!testData()).each([
  ["my_spotify_data.zip", 4, 4],
  ["listenbrainz_export.zip", 2, 2],
  ["exportify-spanish.csv", 4, 3],
  ["stray-quote.csv", 4, 3],
  ["undated-first-row.csv", 3, 3],
  ["itunes-utf8.txt", 52, 2],
  ["itunes-utf16.txt", 52, 2],
  ["Library.xml", 52, 2],
  ["apple-play-activity.csv", 1, 1],
  ["apple-daily-tracks.csv", 4, 3],
  ["youtube-watch-history.json", 4, 3],
  ["rockbox.scrobbler.log", 3, 2],
  ["YourLibrary.json", 4, 4],
  ["excel-1252.csv", 9, 3],
  ["blank-rows-200k.csv.gz", 1, 1],
])("the sample %s has %i plays of %i artists", async (name, plays, artists) => {
  const { tracks } = await readListeningHistory(createReadStream(testData("histories", name) ?? ""));
  expect(tracks.reduce((sum, track) => sum + track.plays, 0)).toBe(plays);
  expect(new Set(tracks.map(({ artist }) => artist)).size).toBe(artists);
});
