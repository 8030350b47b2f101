import { describe, expect, it } from "vitest";
import { creditedKeys, splitCredit } from "./credits";
import { describeYears, EARLIEST_YEAR, LATEST_YEAR } from "./eras";
import { nameKey } from "./names";
import { popularityOfAudience } from "./popularity";
import { makeTrack, mergeTracks, songKey } from "./track";
import { parseTitle } from "./versions";

describe("name keys", () => {
  it.each([
    ["Björk", "bjork"],
    ["The Beatles", "beatles"],
    ["Don’t Stop", "Don't Stop"],
    ["Earth, Wind & Fire", "earth wind and fire"],
    ["A$AP Rocky", "ASAP Rocky"],
    ["MØ", "Mo"],
  ])("takes %s for %s", (one, other) => expect(nameKey(one)).toBe(nameKey(other)));

  it("keeps names in other scripts and in symbols apart", () => {
    const keys = ["Кино", "坂本龍一", "!!!", "†††", "The The", "फ़रीदा"].map(nameKey);
    expect(keys).not.toContain("");
    expect(new Set(keys).size).toBe(keys.length);
  });
});

describe("titles", () => {
  it.each([
    ["Joga (Bonus Track)", "Joga", "studio"],
    ["Black Dog - 2005 Remaster", "Black Dog", "studio"],
    ["Lithium - Live at Reading", "Lithium", "live"],
    ["Memories - Dillon Francis Remix", "Memories", "remix"],
    ["Hello (Karaoke Version)", "Hello", "imitation"],
    ["Sunset (Continuous Mix)", "Sunset", "filler"],
    ["(I Can't Get No) Satisfaction", "(I Can't Get No) Satisfaction", "studio"],
    ["Paranoid - 2012 - Remaster", "Paranoid", "studio"],
    ["Surrender - Live at Budokan - April 1978", "Surrender", "live"],
    ["Summer - 1999", "Summer - 1999", "studio"],
    ["Can't Stop the Feeling! (from DreamWorks Animation's \"TROLLS\")", "Can't Stop the Feeling!", "studio"],
    ["Live Forever", "Live Forever", "studio"],
  ])("reads %s", (title, song, version) => expect(parseTitle(title)).toMatchObject({ song, version }));

  it("finds guests in the credit and in the title", () => {
    expect(makeTrack("Jay-Z feat. Nas", "Success (with Kanye West)").credits).toEqual(["Jay-Z", "Nas", "Kanye West"]);
  });

  it("keeps a band whole, yet counts each half of a joint credit", () => {
    expect(splitCredit("Earth, Wind & Fire")).toEqual(["Earth, Wind & Fire"]);
    expect(creditedKeys(["Nas & Damian Marley"])).toContain("nas");
  });
});

describe("tracks", () => {
  it("gives one id to all editions, and one song key to all versions", () => {
    const studio = makeTrack("Björk", "Jóga");
    const live = makeTrack("bjork", "Joga (Live)");
    expect(makeTrack("BJORK", "Joga - Remastered").id).toBe(studio.id);
    expect(live.id).not.toBe(studio.id);
    expect(songKey(live.id)).toBe(songKey(studio.id));
  });

  it("merges to the earliest year and any explicit mark, and fills gaps", () => {
    const first = makeTrack("A", "B", { year: 2005, explicit: false, genres: ["rock"] });
    const second = makeTrack("A", "B", { year: 1971, explicit: true, genres: ["blues"], energy: 0.8 });
    expect(mergeTracks(first, second)).toMatchObject({
      year: 1971,
      explicit: true,
      genres: ["rock", "blues"],
      energy: 0.8,
    });
  });

  it("lets a source's own figure replace an estimate, whichever comes first", () => {
    const guessed = makeTrack("A", "B", { durationMs: 180_000, bpm: 100, estimated: ["durationMs", "bpm"] });
    const measured = makeTrack("A", "B", { bpm: 123 });
    const merged = { durationMs: 180_000, bpm: 123, estimated: ["durationMs"] };
    expect([mergeTracks(guessed, measured), mergeTracks(measured, guessed)]).toMatchObject([merged, merged]);
  });

  it("keeps the first of two estimates, and of two figures", () => {
    const first = makeTrack("A", "B", { durationMs: 180_000, bpm: 100, estimated: ["bpm"] });
    const second = makeTrack("A", "B", { durationMs: 200_000, bpm: 140, estimated: ["bpm"] });
    expect(mergeTracks(first, second)).toMatchObject({ durationMs: 180_000, bpm: 100, estimated: ["bpm"] });
  });

  it("puts audiences on one scale, where no count is unknown", () => {
    expect(popularityOfAudience(1e6, "spotify")).toBeCloseTo(popularityOfAudience(200e3, "deezer") ?? 0);
    expect(popularityOfAudience(0, "lastfm")).toBeNull();
  });

  it.each([
    [1990, 1999, "1990s"],
    [1994, 1994, "1994"],
    [1975, 1982, "1975–1982"],
    [EARLIEST_YEAR, 1979, "up to 1979"],
    [2016, LATEST_YEAR, "2016 onwards"],
  ])("names the years %i to %i", (from, to, name) => expect(describeYears({ from, to })).toBe(name));
});
