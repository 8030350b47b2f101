import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { readListeningHistory as read } from "./listening-history";

const zip = (files: Record<string, string | Uint8Array>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, file]) => [name, Buffer.from(file)])));
const play = (trackName: string, minute: number) => ({
  ...{ artistName: "Low", trackName, msPlayed: 90_000, endTime: `2020-01-02 10:0${minute}` },
});
const json = JSON.stringify;
const NO_ARTISTS = "Song Name,Event Type,Play Duration Milliseconds\nWords,PLAY_END,90000";
const PODCASTS = json([{ podcastName: "News", msPlayed: 90_000 }]);
const PROSE = "Dear diary. ".repeat(50);
const WORDS = { artist: "Low", title: "Words", plays: 1 };

test("gives what its histories give unpacked, and passes over the rest", async () => {
  const plays = [play("Words", 1), play("Lazy", 2), play("Words", 3)];
  const podcast = { podcastName: "News", msPlayed: 90_000 };
  const archive = zip({
    "Data/": "",
    "Data/StreamingHistory_music_0.json": json(plays.slice(0, 2)),
    "Data/StreamingHistory_music_1.json": json(plays.slice(1)),
    "Data/StreamingHistory_podcast_0.json": json([podcast]),
    "Data/YourLibrary.json": json({ tracks: [{ artist: "Low", track: "Fear" }] }),
    "Data/Userdata.json": json({ username: "someone" }),
    "Data/Broken.json": '{"a": nope',
    "Data/Read Me First.pdf": "%PDF",
    "__MACOSX/Data/._Userdata.json": "\0\x05",
  });
  expect(await read(archive)).toEqual({ ...(await read(Buffer.from(json([...plays, podcast])))), passedOver: 4 });
});

test("counts the plays of a dated row once, however many files have it", async () => {
  const table = (...rows: string[]) => ["artist,track,date,plays", ...rows.map((row) => `Low,Words,${row}`)].join("\n");
  const archive = zip({ "a.csv": table("2020-01-02,3"), "b.csv": table("2020-01-02,4", "2020-01-03,2") });
  expect((await read(archive)).tracks).toEqual([{ ...WORDS, plays: 6 }]);
});

test("counts playlists when it holds no history", async () => {
  const playlist = "Track Name,Artist Name(s)\nWords,Low";
  expect((await read(zip({ "a.csv": playlist, "b.csv": playlist }))).tracks).toEqual([{ ...WORDS, plays: 2 }]);
});

test("opens Apple's inner zip, counts its plays once, and reports progress to its end", async () => {
  const inner = zip({
    "Apple Music Play Activity.csv":
      "Artist Name,Song Name,Event Type,Play Duration Milliseconds,Event Start Timestamp\nLow,Words,PLAY_END,90000,2024-05-01T09:12:00Z",
    "Apple Music - Play History Daily Tracks.csv":
      "Date Played,Hours,Play Count,Track Description\n20240501,9,1,Low - Words",
  });
  const archive = zip({ "Apple_Media_Services.zip": inner });
  const seen: number[] = [];
  const history = await read(archive, { onProgress: (bytes) => seen.push(bytes) });
  expect(history).toMatchObject({ tracks: [WORDS], passedOver: 1 });
  expect(seen.at(-1)).toBeGreaterThan(archive.length / 2);
  expect(seen.at(-1)).toBeLessThanOrEqual(archive.length);
});

test("limits the unpacked size of all that it reads", async () => {
  const padded = json([play("Words", 1)]).padEnd(6e5);
  const limit = { maxBytes: 1e6 };
  expect((await read(zip({ "a.json": padded, "film.mp4": padded }), limit)).tracks).toEqual([WORDS]);
  await expect(read(zip({ "a.json": padded, "b.json": padded }), limit)).rejects.toThrow("more than 1 MB");
  await expect(read(zip({ "a.json": padded, "b.zip": zip({ "b.json": padded }) }), limit)).rejects.toThrow("1 MB");
});

test("is refused when its index understates a size", async () => {
  const archive = Buffer.from(zip({ "a.json": json([play("Words", 1)]).padEnd(2e6) }));
  archive.writeUInt32LE(500, archive.indexOf("PK\x01\x02") + 24);
  await expect(read(archive)).rejects.toThrow("cut off or damaged");
});

test("with a password says so", async () => {
  const archive = Buffer.from(zip({ "a.json": json([play("Words", 1)]) }));
  archive.writeUInt16LE(1, archive.indexOf("PK\x01\x02") + 8);
  await expect(read(archive)).rejects.toThrow("password");
});

test.each([
  ["is cut off", zip({ "a.json": json([play("Words", 1)]) }).subarray(0, 60), /cut off/],
  [
    "has a damaged history",
    zip({ "b.json": json([play("Words", 1), play("Lazy", 2)]).slice(0, -9) }),
    /b\.json: .*not valid JSON/,
  ],
  ["is a workbook", zip({ "xl/workbook.xml": "<workbook/>" }), /Save it as CSV/],
  ["holds no history", zip({ "a.txt": "Hello", "notes.txt": PROSE }), /^notes\.txt: No header row/],
  ["holds nothing to read", zip({ "film.mp4": PROSE, "a.csv": "" }), /^This zip has no JSON, CSV/],
  ["has Apple's Play Activity alone", zip({ "Apple Music Play Activity.csv": NO_ARTISTS }), /names no artists/],
  ["has it renamed, in an inner zip", zip({ "a.txt": PROSE, "b.zip": zip({ "b.csv": NO_ARTISTS }) }), /^b\.csv: Apple/],
  [
    "has a history that breaks before its first play",
    zip({ "History_podcast.json": PODCASTS, "History_music.json": '[{"artistName": "Lo', "a.txt": PROSE }),
    /^History_music\.json: .*not valid JSON/,
  ],
  ["has only podcasts", zip({ "History_podcast.json": PODCASTS, "Broken.json": '{"a": nope' }), /only podcasts/],
])("that %s is refused with the cause", async (_, archive, message) => {
  await expect(read(archive)).rejects.toThrow(message);
});
