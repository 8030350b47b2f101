import { expect, test } from "vitest";
import { imported, smallCatalog, unhurried } from "@/testing/small-catalog";

test.each([
  ["a doo-wop group known only from reissues", ["doo-wop"], [2007, 2022], [null, null]],
  ["one with an original too", ["doo-wop", "rhythm and blues", "vocal harmony group"], [1957, 2005], [1957, null]],
  ["one who went on to a later style", ["doo-wop", "philly soul"], [1961, 1979, 2010], [1961, 1979, null]],
  ["a revival act by its tag", ["doo-wop", "modern doo-wop"], [2012], [2012]],
  ["a revival act by its other genre", ["doo-wop", "indie pop"], [2012], [2012]],
  ["a new act in a living style", ["rockabilly"], [1981, 2019], [1981, 2019]],
  ["an original of a living style", ["rockabilly"], [1956, 2019], [1956, null]],
  ["a rapper with a placeholder date", ["atl trap", "drill"], [1950, 2019], [null, 2019]],
  ["an early act in a style that has no years", ["folk", "trap"], [1950], [1950]],
  ["an artist without genres", [], [1950, 2019], [1950, 2019]],
])("the dates of %s", async (_, artistGenres, dates, believed) => {
  const rows = dates.map((year) => imported("The Act", `Song of ${year}`, { artistGenres, year }));
  const { source } = await smallCatalog([], rows);
  const tracks = await source.topTracks(await source.findArtist("The Act", unhurried()), unhurried());
  expect(tracks.map(({ year }) => year)).toEqual(believed);
});
