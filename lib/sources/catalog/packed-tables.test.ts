import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { readScenes } from "@/lib/formats/scene-files";
import { DATA_FOLDER, vocabulary } from "@/testing/data";
import { imported } from "@/testing/small-catalog";
import { buildTables } from "./build";
import { packTables, unpackTables } from "./packed-tables";

test("the tables come through another thread's hands unchanged", async () => {
  const imports = [imported("Low", "Stir", { album: "Spoons", bpm: 60 }), imported("Velvet Teaspoons", "Stir")];
  const tables = await buildTables({ vocabulary, scenes: readScenes(DATA_FOLDER), imported: [imports] });
  const copy = await unpackTables(structuredClone(packTables(tables)));
  expect(isDeepStrictEqual(copy, tables)).toBe(true);
  expect(copy.entryNamed("Low")).toBe(copy.artists.find(({ artist }) => artist.name === "Low"));
});
