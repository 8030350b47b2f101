import { expect, test } from "vitest";
import { readTrackFile } from "@/lib/formats/tracks/track-file";
import type { ImportedTrack } from "@/lib/music/imported-track";
import { temporaryDatabase } from "@/testing/database";
import type { Database } from "./database";
import { catalogRevision, importedTrackPages, saveImportedTracks } from "./imported-tracks";

const tracksOf = async (...rows: string[]) =>
  (await readTrackFile(Buffer.from(["title,artist,year,genres", ...rows].join("\n")))).tracks;
const songs = (count: number) => Array.from({ length: count }, (_, index) => `Song ${index},Band,1990`);

async function kept(database: Database) {
  const all: ImportedTrack[] = [];
  for await (const page of importedTrackPages(database)) all.push(...page);
  return all;
}

test("gives every track once, across pages", { timeout: 60_000 }, async () => {
  const database = await temporaryDatabase();
  expect(await kept(database)).toEqual([]);
  await saveImportedTracks(database, await tracksOf(...songs(5001)));
  const titles = (await kept(database)).map(({ title }) => title);
  expect([titles.length, new Set(titles).size]).toEqual([5001, 5001]);
});

test("gives tracks in one order, however they were imported", async () => {
  const database = await temporaryDatabase();
  for (const title of ["Cedar", "Ash", "Damson", "Birch"]) {
    await saveImportedTracks(database, await tracksOf(`${title},Band,1990`));
  }
  await saveImportedTracks(database, await tracksOf("Ash,Band,1980"));
  expect((await kept(database)).map(({ title }) => title)).toEqual(["Ash", "Birch", "Cedar", "Damson"]);
});

test("the revision rises only when something changed", async () => {
  const database = await temporaryDatabase();
  const save = async (row: string) => [
    await saveImportedTracks(database, await tracksOf(row)),
    await catalogRevision(database),
  ];
  expect(await save("Song,Band,1990")).toEqual([{ added: 1, updated: 0 }, 1]);
  expect(await save("Song,Band,1995")).toEqual([{ added: 0, updated: 0 }, 1]);
  expect(await save("Song,Band,1985")).toEqual([{ added: 0, updated: 1 }, 2]);
  expect(await kept(database)).toMatchObject([{ year: 1985 }]);
});

test("a failure in mid-write leaves everything as it was", async () => {
  const database = await temporaryDatabase();
  await saveImportedTracks(database, await tracksOf("Song 1,Band,2000"));
  const fail = () => {
    throw new Error("disk full");
  };
  await expect(saveImportedTracks(database, await tracksOf(...songs(600)), fail)).rejects.toThrow("disk full");
  expect(await kept(database)).toMatchObject([{ year: 2000 }]);
  expect(await catalogRevision(database)).toBe(1);
});

test("two imports at once both count", async () => {
  const database = await temporaryDatabase();
  const files = [await tracksOf("Song,Band,1990,rock"), await tracksOf("Song,Band,1980,pop")];
  await Promise.all(files.map((tracks) => saveImportedTracks(database, tracks)));
  expect(await kept(database)).toMatchObject([{ year: 1980, artistGenres: ["pop", "rock"] }]);
});
