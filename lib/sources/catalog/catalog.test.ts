import { describe, expect, it } from "vitest";
import { makeTrack } from "@/lib/music/track";
import { act, imported, smallCatalog, unhurried } from "@/testing/small-catalog";

const catalog = await smallCatalog(
  [
    act("Nirvana", ["Lithium | 1991 | Nevermind | 4 | raw", "Sappy | 1993 | | 3 | | | deep"], {
      fame: 5,
      genres: ["grunge"],
      kin: ["Mudhoney"],
    }),
    act("Mudhoney", ["Touch Me I'm Sick | 1988"], { genres: ["grunge"] }),
    act("Billie Eilish", ["No Time to Die | 2020 | | 2 | | | from No Time to Die"], {
      fame: 5,
      genres: ["pop"],
      voice: "female",
    }),
    act("Kino", ["Gruppa Krovi | 1988"], { aliases: ["Кино"], genres: ["post-punk"] }),
  ],
  [
    imported("Nirvana", "Lithium - Remastered", {
      artistSourceId: "us",
      artistGenres: ["grunge"],
      artistPopularity: 0.9,
      year: 1992,
      durationMs: 257_000,
    }),
    imported("Nirvana", "Polly", { artistSourceId: "us", year: 2011 }),
    imported("Nirvana", "Rainbow Chaser", {
      artistSourceId: "uk",
      artistGenres: ["baroque pop"],
      artistPopularity: 0.3,
      year: 1968,
    }),
    imported("Tad", "Wood Goblins", { artistGenres: ["grunge"], year: 1990 }),
    imported("Karaoke Kings", "Lithium"),
  ],
);
const { source, gazetteer } = catalog;
const find = async (title, artist = null) => source.findTracks({ title, artist }, unhurried());

describe("the catalogue", () => {
  it("merges an import with the starter row, keeping the first release year", async () => {
    expect(await find("lithium")).toMatchObject([
      { artist: "Nirvana", year: 1991, durationMs: 257_000, popularity: 0.9 },
    ]);
  });

  it("distrusts a date from long after an artist's last listed song", async () => {
    expect(await find("Polly")).toMatchObject([{ year: null }]);
  });

  it("keeps namesakes apart and means the better known", async () => {
    const nirvana = await source.findArtist("nirvana", unhurried());
    const titles = (await source.topTracks(nirvana, unhurried())).map(({ title }) => title);
    expect(titles).toEqual(["Lithium", "Polly", "Sappy"]);
    expect(await find("Rainbow Chaser")).toMatchObject([{ artistId: "nirvana~uk" }]);
  });

  it("ranks stated kin above artists who only share a genre", async () => {
    const kin = await source.similarArtists(await source.findArtist("Nirvana", unhurried()), unhurried());
    expect(kin.slice(0, 2).map(({ item, stated }) => [item.name, stated])).toEqual([
      ["Mudhoney", true],
      ["Tad", false],
    ]);
  });

  it("knows aliases, typos, albums and soundtracks", () => {
    expect(gazetteer.artist("Кино")?.name).toBe("Kino");
    expect(gazetteer.nearestArtist("Billy Eyelish")?.name).toBe("Billie Eilish");
    expect(gazetteer.nearestArtist("Mudhnoey")?.name).toBe("Mudhoney");
    expect(gazetteer.nearestArtist("Kilo")).toBeNull();
    expect(gazetteer.works("nevermind")).toMatchObject([{ type: "album", artist: "Nirvana" }]);
    expect(gazetteer.works("Lithum", "Nirvana")).toMatchObject([{ type: "track", title: "Lithium" }]);
    expect(gazetteer.soundtrackTitle("no time to die")).toBe("No Time to Die");
    expect(catalog.suggestArtists("mu", 5)).toEqual(["Mudhoney"]);
  });

  it("adds what it knows to another source's track", () => {
    const sources = [{ name: "deezer", id: "1", url: null }];
    expect(catalog.enrich(makeTrack("nirvana", "Lithium", { sources }))).toMatchObject({
      year: 1991,
      sources: [{ name: "catalog" }, { name: "deezer" }],
    });
    expect(catalog.enrich(makeTrack("Кино", "Kukushka", { sources }))).toMatchObject({
      id: "kino:kukushka",
      genres: ["post-punk"],
      year: null,
    });
  });
});
