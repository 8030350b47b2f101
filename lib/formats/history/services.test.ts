import { gzipSync } from "node:zlib";
import { build } from "plist";
import { describe, expect, test } from "vitest";
import { readListeningHistory } from "./listening-history";

const read = (file: string | Buffer) => readListeningHistory(Buffer.from(file));
const lines = (...rows: string[]) => rows.join("\n");
const leftOut = (skip = 0, not_music = 0, unreadable = 0) => ({ skip, not_music, unreadable });
const COUNTS = [
  { artist: "Björk", title: "Jóga", plays: 2 },
  { artist: "Low", title: "Words", plays: 1 },
];

describe("a library", () => {
  const table = ["Name\tArtist\tPlays", "Jóga\tBjörk\t2", "Words\tLow\t1", '12" Mix\tLow\t', ""].join("\r");
  const Tracks = {
    1: { Name: "Jóga", Artist: "Björk", "Play Count": 2, "Date Added": new Date(0) },
    2: { Name: "Words", Artist: "Low", "Play Count": 1 },
    3: { Name: "Tom & Jerry <3", Artist: "Low" },
  };
  const Playlists = [
    { Name: "Empty", "Playlist ID": 8 },
    { Name: "Mine", "Playlist ID": 9, "Playlist Items": [{ "Track ID": 1 }] },
  ];
  const apple = [...COUNTS, { artist: "Low", title: "Lazy", plays: 0 }].map(({ artist, title, plays }) => ({
    ...{ Title: title, Artist: artist, "Track Play Count": plays },
  }));

  test.each([
    ["iTunes's text", Buffer.from(table)],
    ["that in UTF-16", Buffer.from(`\ufeff${table}`, "utf16le")],
    ["that in Windows-1252", Buffer.from(table, "latin1")],
    ["that in German", Buffer.from(table.replace("Artist\tPlays", "Interpret\tWiedergaben"))],
    ["iTunes's XML", Buffer.from(build({ Tracks, Playlists }))],
    ["Apple's JSON", Buffer.from(JSON.stringify(apple))],
  ])("as %s counts what was played", async (_, file) => {
    expect(await read(file)).toMatchObject({ tracks: COUNTS, leftOut: leftOut(1) });
  });

  test("leaves out podcasts, and is refused when cut off", async () => {
    const xml = build({ Tracks: { ...Tracks, 4: { Name: "News", Artist: "Radio", Podcast: true, "Play Count": 9 } } });
    expect(await read(xml)).toMatchObject({ tracks: COUNTS, leftOut: leftOut(1, 1) });
    await expect(read(xml.slice(0, -80))).rejects.toThrow("cut off");
  });

  test("of Spotify's gives its saved songs, and not the banned ones", async () => {
    const song = (track: string) => ({ artist: "Low", album: "LP", track });
    const library = { tracks: [song("Words")], albums: [{ artist: "Low", album: "LP" }], bannedTracks: [song("Lazy")] };
    expect(await read(JSON.stringify(library))).toMatchObject({ tracks: [COUNTS[1]], leftOut: leftOut() });
  });
});

describe("Apple Music", () => {
  test("counts a play by the event that ends it", async () => {
    const file = lines(
      "Artist Name,Song Name,Event Type,Play Duration Milliseconds",
      ...["PLAY_START,0", "LYRIC_DISPLAY,90000", "PLAY_END,200000", "PLAY_END,900", "PLAY_END,-4000"].map(
        (event) => `Low,Words,${event}`,
      ),
    );
    expect(await read(file)).toMatchObject({ tracks: [COUNTS[1]], leftOut: leftOut(4) });
  });

  test("says which file to give in place of events that name no artist", async () => {
    const file = "Container Artist Name,Song Name,Event Type,Play Duration Milliseconds\n,Words,PLAY_END,200000";
    await expect(read(file)).rejects.toThrow("Play History Daily Tracks");
  });

  test("counts each day's plays, and marks them so that next year's export does not double them", async () => {
    const history = await read(
      lines(
        "Date Played,Hours,Play Duration Milliseconds,Play Count,Track Description",
        '20240501,"9, 18",600000,2,Björk - Jóga',
        "20240501,9,200000,1,Low - Words - Live",
        "20240501,9,4000,0,Low - Lazy",
        "20240501,9,200000,1,N/A",
      ),
    );
    expect(history).toMatchObject({ tracks: [COUNTS[0], { title: "Words - Live" }], leftOut: leftOut(1, 0, 1) });
    expect(history.marks.get("Björk")).toHaveLength(2);
  });
});

describe("YouTube", () => {
  const VIEWS = [
    ["YouTube Music", "Jóga", "Björk - Topic"],
    ["YouTube\u00a0Music", "Björk - Jóga (Official Music Video)", "BjorkVEVO"],
    ["YouTube", "Words", "Low - Topic"],
    ["YouTube", "Low - Tide tables", "Sailing &amp; Co"],
    ["YouTube Music", "Untitled", "Release - Topic"],
  ];

  test.each(["Watched %", "Vous avez regardé\u00a0%", "% angesehen", "% を視聴しました"])(
    "as JSON with %j",
    async (wording) => {
      const entries = VIEWS.map(([header, title, name]) => ({
        header,
        title: wording.replace("%", title),
        subtitles: [{ name }],
      }));
      const removed = { header: "YouTube Music", title: "Watched a video that has been removed" };
      expect(await read(JSON.stringify([...entries, removed]))).toMatchObject({
        tracks: COUNTS,
        leftOut: leftOut(0, 2, 1),
      });
    },
  );

  test("as a page", async () => {
    const blocks = VIEWS.map(
      ([product, title, channel], minute) =>
        `<div class="outer-cell mdl-cell"><p class="mdl-typography--title">${product}<br></p><div>Watched&nbsp;` +
        `<a href="https://music.youtube.com/watch?v=a">${title.replace("ó", "&#243;")}</a><br>` +
        `<a href="https://www.youtube.com/channel/b">${channel}</a><br>May 1, 2024, 9:0${minute}:00 AM UTC<br></div></div>`,
    );
    const history = await read(`<html><head><style>p{}</style></head><body>${blocks.join("")}</body></html>`);
    expect(history).toMatchObject({ tracks: COUNTS, leftOut: leftOut(0, 1, 1) });
    expect(history.marks.get("Björk")).toHaveLength(2);
  });
});

test("a scrobbler log counts what was listened to", async () => {
  const log = lines(
    ...["#AUDIOSCROBBLER/1.1", "#TZ/UNKNOWN", "#ARTIST\t#ALBUM\t#TITLE\t#TRACKNUM\t#LENGTH\t#RATING\t#TIMESTAMP"],
    "Björk\tHomogenic\tJóga\t2\t305\tL\t1700000000\t",
    "Björk\t\tJóga\t\t305\tL\t1700000400\tsome-id",
    "Low\tLP\tWords\t1\t345\tL\t1700000800\t",
    "Low\tLP\tLazy\t2\t345\tS\t1700001200\t",
  );
  expect(await read(log)).toMatchObject({ tracks: COUNTS, leftOut: leftOut(1) });
});

test("rows above the first dated one count, or are counted as left out", async () => {
  const file = lines(
    "My plays,,,",
    "Björk,LP,Jóga,",
    "Low,LP,Lazy,soon",
    "Björk,LP,Jóga,03 Mar 2021 10:11",
    "Low,,Words,",
  );
  expect(await read(file)).toMatchObject({ tracks: COUNTS, leftOut: leftOut(0, 0, 1) });
});

test.each([
  ["Low, Guest", { additional_info: { artist_names: ["Low", "Guest"] } }, "Low"],
  [
    "Low & Guest",
    { mbid_mapping: { artists: [{ artist_credit_name: "Low" }, { artist_credit_name: "Guest" }] } },
    "Low",
  ],
  [
    "Earth, Wind & Fire",
    { additional_info: { artist_names: ["Earth, Wind & Fire"] }, mbid_mapping: null },
    "Earth, Wind & Fire",
  ],
])("ListenBrainz's %j goes by the list beside it", async (artist_name, more, artist) => {
  const listen = { track_metadata: { artist_name, track_name: "Words", ...more } };
  expect((await read(JSON.stringify(listen))).tracks).toMatchObject([{ artist }]);
});

test.each([
  ["artist,title\nLow,Words\n", /rows are empty/],
  ['{"artist": "Low", "track": "Words"}\n{}\n', /entries in one file/],
])("a small file that unpacks to endless empty lines is refused (%#)", async (start, message) => {
  await expect(read(gzipSync(start + "\n".repeat(11e6)))).rejects.toThrow(message);
});

test.each(["Date Played", "played_on", "datetime", "Time"])("a column “%s” holds dates", async (column) => {
  const hashOf = async (cell: string) =>
    (await readListeningHistory(Buffer.from(`artist,title,${column}\nLow,Words,${cell}`))).datesHash;
  expect(await hashOf("2020-01-02 10:00")).not.toBe(await hashOf("2021-01-02 10:00"));
});

test("a track's length is no date", async () => {
  expect(await readListeningHistory(Buffer.from("Artist,Name,Time\nLow,Words,5:45"))).toMatchObject({ datesHash: "" });
});

test("dates tell files with equal counts apart, whatever their order or spelling", async () => {
  const hashOf = async (...dates: string[]) =>
    (await read(lines("artist,track,date", ...dates.map((date) => `Low,Words,${date}`)))).datesHash;
  const hash = await hashOf("2020-01-02 10:00", "2020-01-03 10:00");
  expect(await hashOf("2020-01-03T10:00:30Z", "1577959200")).toBe(hash);
  expect(await hashOf("2020-01-02 10:00", "2021-01-03 10:00")).not.toBe(hash);
  expect(await hashOf("2020-01-02")).not.toBe(await hashOf("2020-01-03"));
  expect(await hashOf("")).toBe("");
});
