import fc from "fast-check";
import { expect, test } from "vitest";
import { creditedKeys, splitCredit } from "./credits";
import { nameKey, sameName } from "./names";
import { makeTrack, songKey, trackSchema } from "./track";
import { isLaterEdition, isLiveAlbum, parseTitle } from "./versions";

const SEEDED = { seed: 1971, numRuns: 1000 };
const MARKS = ["(", ")", "[", "]", " - ", " ", ":", " feat. ", " & ", ", ", "the ", "live", "Remaster", "1999", "é"];

const anyText = fc
  .array(fc.oneof(fc.constantFrom(...MARKS), fc.string({ unit: "binary", maxLength: 4 }), fc.string()))
  .map((pieces) => pieces.join(""));
const plainName = fc.stringMatching(/^[b-s][a-z]{3,8}( [b-s]{5,8})?$/);

test("any credit and title make a valid track, whose id keeps artist and song apart", () => {
  const property = fc.property(anyText, anyText, (credit, title) => {
    const track = trackSchema.parse(makeTrack(credit, title));
    expect(songKey(track.id).split(":")).toHaveLength(2);
    expect(creditedKeys(track.credits)).toContain(nameKey(track.artist));
    expect(parseTitle(title).song === "").toBe(title.trim() === "");
  });
  fc.assert(property, SEEDED);
});

test("a name's key is the same however its accents are encoded, and whatever space surrounds it", () => {
  const property = fc.property(anyText, (name) => {
    expect(nameKey(` ${name.normalize("NFD")}\t`)).toBe(nameKey(name.normalize("NFC")));
  });
  fc.assert(property, SEEDED);
});

test("case, a leading article and an edition's remark change no id", () => {
  const remarks = fc.constantFrom(" - 2011 Remaster", " (Remastered)", " [Radio Edit]", " (feat. Guest)");
  const property = fc.property(plainName, plainName, remarks, (artist, song, remark) => {
    expect(makeTrack(`The ${artist.toUpperCase()}`, song + remark).id).toBe(makeTrack(artist, song).id);
  });
  fc.assert(property, SEEDED);
});

// Work that grew with the square of the length would take minutes here, and run into the test's time-out.
test.each([...MARKS, "(a", " - a", "complete ", " ft. a"])("half a megabyte of %j is read", (mark) => {
  const text = `${mark.repeat(500_000 / mark.length)}x`;
  expect(parseTitle(text).song).not.toBe("");
  expect(creditedKeys(splitCredit(text)).size).toBeGreaterThan(0);
  expect([sameName(text, "another"), isLiveAlbum(text), isLaterEdition(text)]).toEqual([false, false, false]);
});
