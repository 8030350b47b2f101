import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { makeTrack } from "@/lib/music/track";
import { readListeningHistory } from "./history/listening-history";
import { writePlaylist } from "./playlist";

const PAGE = "https://example.org/track/1";
const FANTASY = makeTrack("Earth, Wind & Fire", "Fantasy", {
  album: "All 'n All",
  year: 1977,
  durationMs: 277_400,
  sources: [{ name: "deezer", id: "1", url: PAGE }],
});
const JOGA = makeTrack("Björk", "Jóga");

test("writes CSV", () => {
  expect(writePlaylist("csv", "Mine", [FANTASY, JOGA])).toEqual({
    body: `\ufeffTitle,Artist,Album,Year\r\nFantasy,"Earth, Wind & Fire",All 'n All,1977\r\nJóga,Björk,,\r\n`,
    contentType: "text/csv; charset=utf-8",
    extension: "csv",
  });
});

test("writes M3U, with a search where a track has no page", () => {
  expect(writePlaylist("m3u", "Mine", [FANTASY, JOGA]).body.split("\n")).toEqual([
    "#EXTM3U",
    "#PLAYLIST:Mine",
    "#EXTINF:277,Earth, Wind & Fire - Fantasy",
    PAGE,
    "#EXTINF:-1,Björk - Jóga",
    expect.stringContaining("/search/Bj%C3%B6rk"),
    "",
  ]);
});

test("writes JSPF and text", () => {
  expect(JSON.parse(writePlaylist("jspf", "<b>Mine</b>", [FANTASY]).body).playlist).toMatchObject({
    title: "<b>Mine</b>",
    track: [{ title: "Fantasy", creator: "Earth, Wind & Fire", duration: 277_400, location: [PAGE] }],
  });
  expect(writePlaylist("txt", "Mine", [FANTASY, JOGA]).body).toBe("Earth, Wind & Fire - Fantasy\nBjörk - Jóga\n");
});

test("a JSPF is private, and has every track, with its recording where that is known", () => {
  const known = { ...JOGA, sources: [{ name: "listenbrainz" as const, id: "an-id", url: null }] };
  const { playlist } = JSON.parse(writePlaylist("jspf", "Mine", [FANTASY, known]).body);
  expect(playlist.extension).toEqual({ "https://musicbrainz.org/doc/jspf#playlist": { public: false } });
  expect(playlist.track.map(({ identifier }: { identifier?: string[] }) => identifier)).toEqual([
    undefined,
    ["https://musicbrainz.org/recording/an-id"],
  ]);
});

test("a formula stays text, and reads back as it was", async () => {
  const { body } = writePlaylist("csv", "Mine", [makeTrack("+44", "=1+1")]);
  expect(body).toContain("'=1+1,'+44");
  expect((await readListeningHistory(Buffer.from(body))).tracks).toEqual([{ artist: "+44", title: "=1+1", plays: 1 }]);
});

test("no title adds a line, a cell, a formula or a tag", () => {
  const text = fc.string({ unit: fc.constantFrom(...'a=+-@,;"<>#\n\r\t\u2028\u0085\ud800 ') });
  const property = fc.property(text, text, text, (name, artist, title) => {
    const tracks = [
      { ...JOGA, artist, title, album: title, sources: [{ name: "deezer" as const, id: null, url: PAGE + title }] },
    ];
    const lines = (format: "m3u" | "txt") => writePlaylist(format, name, tracks).body.split(/[\n\r\u2028\u0085]/);
    const rows = parse(writePlaylist("csv", name, tracks).body, { bom: true });
    expect([lines("m3u").length, lines("txt").length, rows.length]).toEqual([5, 2, 2]);
    expect(rows.flat().filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
    expect(writePlaylist("jspf", name, tracks).body).not.toContain("<");
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});
