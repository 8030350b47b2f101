import { expect, test } from "vitest";
import { readArtists } from "./artists";
import { readCount, readFlag, readLength, readMilliseconds, readScore, readShare, readYear, tidy } from "./cells";

test.each([
  ["1994-08-22", 1994],
  ["1994", 1994],
  ["1994.0", 1994],
  ["22.08.1994", 1994],
  ["8/22/1994 12:30", 1994],
  ["Aug 22, 1994", 1994],
  ["19940822", 1994],
  ["1994-08-22T00:00:00+0100", 1994],
  ["34568", 1994],
  ["0000", 0],
  ["22/08/94", null],
  ["soon", null],
])("the year of %s is %s", (cell, year) => {
  expect(readYear(cell)).toBe(year);
});

test.each([
  ["0.25", 0.25],
  ["0,25", 0.25],
  [".25", 0.25],
  ["25 %", 0.25],
  ["2,5E-01", 0.25],
  ["25", null],
  ["-0.2", null],
])("the share %s is %s", (cell, share) => {
  expect(readShare(cell)).toBe(share);
});

test.each(["1234567", "1,234,567", "1.234.567", "1 234 567", "12,34,567", "1234567.0", "1.234.567,00"])(
  "%s is one count",
  (cell) => {
    expect(readCount(cell)).toBe(1234567);
  },
);

test.each(["215", "215,0", "215 s", "3:35", "0:03:35", "215000", "215,000 ms"])("%s is one length", (cell) => {
  expect(readLength(cell)).toBe(215_000);
});

test("reads scores, flags and milliseconds", () => {
  expect(["73", "0.73", "1", "101"].map(readScore)).toEqual([0.73, 0.73, 0.01, null]);
  expect(["TRUE", "no", "maybe"].map(readFlag)).toEqual([true, false, null]);
  expect(readMilliseconds("900")).toBe(900);
});

test.each([
  ["Earth, Wind & Fire", ["Earth, Wind & Fire"]],
  ["Tyler, The Creator;Kali Uchis", ["Tyler, The Creator", "Kali Uchis"]],
  [`['Tyler, The Creator', "Guns N' Roses"]`, ["Tyler, The Creator", "Guns N' Roses"]],
  ['["Bj\\u00f6rk"]', ["Björk"]],
  ["[dunkelbunt]", ["[dunkelbunt]"]],
  ["Simon &amp; Garfunkel", ["Simon &amp; Garfunkel"]],
])("the artists of %s", (cell, artists) => {
  expect(readArtists(cell)).toEqual(artists);
});

test("tidies what programs leave in a cell", () => {
  expect([" a\u00a0\n b\0", "\x1b[32mgreen\x1b[0m", "'+44", "'Til Tuesday", "o\u0308"].map(tidy)).toEqual([
    "a b",
    "green",
    "+44",
    "'Til Tuesday",
    "ö",
  ]);
});
