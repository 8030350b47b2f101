import { describe, expect, it } from "vitest";
import { sceneArtistSchema } from "@/lib/formats/scene-files";
import { termFieldsSchema, Vocabulary } from "@/lib/music/vocabulary";
import { vocabulary } from "@/testing/data";
import { catalogFaults } from "./catalog-faults";
import { KnownSongs } from "./known-songs";
import { catalogFigures, confirmedFigures, describeFigure, meetsTarget } from "./statistics";
import { vocabularyFaults } from "./vocabulary-faults";

const NAMES = ["Ride", "Lush", "Moose", "Curve", "Lilys", "Slowdive"];
const KIN = NAMES.slice(1);

const entry = (name: string, fields = {}) =>
  sceneArtistSchema.parse({
    name,
    fame: 3,
    genres: ["shoegaze"],
    kin: NAMES.filter((other) => other !== name),
    tracks: "Untitled",
    ...fields,
  });
const sceneWith = (ride: object) => [entry("Ride", ride), ...KIN.map((name) => entry(name))];
const genres = (terms: Record<string, object>) =>
  new Vocabulary(
    Object.entries(terms).map(([name, fields]) => ({ ...termFieldsSchema.parse(fields), kind: "genre", name })),
  );

describe("catalogue faults", () => {
  it("finds none in a sound scene", () => {
    expect(catalogFaults(sceneWith({ beyond: ["Bleach"] }), vocabulary)).toEqual([]);
  });

  it.each([
    [{ genres: ["sockgaze"] }, 'the genre "sockgaze" is not in the vocabulary.'],
    [{ tracks: "Seagull | 1990 | | 4 | gullish" }, 'the mood "gullish" is not in the vocabulary.'],
    [{ tracks: "Seagull\nSEAGULL (Live)" }, '"Seagull" and "SEAGULL (Live)" are one song.'],
    [{ kin: [...KIN, "Bleach"] }, 'no file holds "Bleach": move it to beyond.'],
    [{ kin: [...KIN, "Ride"] }, '"Ride" in kin is this artist.'],
    [{ kin: [...KIN, "The Lilys"] }, '"Lilys" is in kin twice.'],
    [{ kin: KIN.slice(1) }, "needs 5 kin in the catalogue and has 4."],
    [{ beyond: ["lush"] }, 'the catalogue holds "lush": move it to kin.'],
  ])("reports %j", (fields, fault) => {
    expect(catalogFaults(sceneWith(fields), vocabulary)).toEqual([`Ride: ${fault}`]);
  });

  it("reports an alias that is another artist's name", () => {
    expect(catalogFaults(sceneWith({ aliases: ["The Lush"] }), vocabulary)).toEqual([
      '"lush" is a name or alias of more than one entry: Ride; Lush.',
    ]);
  });
});

describe("vocabulary faults", () => {
  it.each([
    [{ dub: { near: ["reggae"] } }, ['The genre "dub" refers to the unknown genre "reggae".']],
    [{ idm: { aliases: ["braindance"] }, glitch: { near: ["braindance"] } }, [expect.stringContaining('write "idm"')]],
    [{ "hip hop": {}, rap: { aliases: ["hip-hop"] } }, ['"hiphop" is a word for more than one genre: hip hop, rap.']],
    [
      { ska: { parents: ["reggae"] }, reggae: { parents: ["ska"] }, dub: { parents: ["reggae"] } },
      [expect.stringContaining('"ska" is its own ancestor'), expect.stringContaining('"reggae" is its own ancestor')],
    ],
  ])("reports %j", (terms, faults) => {
    expect(vocabularyFaults(genres(terms))).toEqual(faults);
  });
});

describe("statistics", () => {
  it("confirms whole titles by name, alias or credit, for well-known artists alone", () => {
    const known = new KnownSongs([
      { artist: "RIDE", title: "Seagull - 2001 Remaster" },
      { artist: "Lush & Oxford Four", title: "Taste" },
      { artist: "Moose", title: "Jack" },
      { artist: "Ride", title: "Vapour Trail" },
      { artist: "Curve", title: "Horror Head" },
    ]);
    const tracks = "Seagull\nTaste\nJack | | | | | | with Moose\nVapour\nHorror Head";
    const figures = confirmedFigures(sceneWith({ fame: 4, aliases: ["Oxford Four"], tracks }), known);
    expect(figures.map(describeFigure)).toEqual([
      expect.stringMatching(/: 60%, 3 of 5$/),
      expect.stringMatching(/: 60%, 3 of 5 \(BELOW the target of 85%\)$/),
    ]);
  });

  it("counts a classical work within a longer title apart, and by whole words", () => {
    const known = new KnownSongs([{ artist: "Debussy", title: "Suite bergamasque, L. 75: III. Clair de lune" }]);
    const debussy = entry("Debussy", { fame: 5, genres: ["classical"], tracks: "Clair de Lune\nAir" });
    expect(confirmedFigures([debussy], known).map(({ count }) => count)).toEqual([0, 1]);
  });

  it("counts a long entry as full only with a deep cut", () => {
    const seven = [..."ABCDEFG"].join("\n");
    const artists = [
      entry("Ride", { fame: 4, tracks: `${seven}\nH | | | | | | deep` }),
      entry("Lush", { fame: 2, tracks: `${seven}\nH` }),
    ];
    const figures = catalogFigures(artists, genres({ shoegaze: {} }));
    expect(figures.map(({ count }) => count)).toEqual([2, 16, 1, 1, 1, 1]);
    expect(figures.map(meetsTarget)).toEqual([false, false, false, true, false, true]);
  });
});
