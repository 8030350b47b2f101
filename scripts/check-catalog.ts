import { existsSync } from "node:fs";
import path from "node:path";
import { readScenes } from "@/lib/formats/scene-files";
import { readVocabulary } from "@/lib/formats/vocabulary-files";
import { catalogFaults } from "./catalog-check/catalog-faults";
import { readKnownSongs } from "./catalog-check/known-songs";
import { catalogFigures, confirmedFigures, describeFigure, type Figure } from "./catalog-check/statistics";
import { vocabularyFaults } from "./catalog-check/vocabulary-faults";

const dataFolder = path.join(import.meta.dirname, "..", "data");
const vocabulary = readVocabulary(dataFolder);
const artists = readScenes(dataFolder);

function existenceFigures(): Figure[] {
  const folder = process.env.BEATDEBATE_TEST_DATA;
  if (folder && existsSync(folder)) {
    return confirmedFigures(artists, readKnownSongs(path.join(folder, "catalogs", "known-songs.tsv.gz")));
  }
  console.log("Songs not checked for existence: set BEATDEBATE_TEST_DATA to the public test data's folder.");
  return [];
}

const faults = [...vocabularyFaults(vocabulary), ...catalogFaults(artists, vocabulary)];
const figures = [...catalogFigures(artists, vocabulary), ...existenceFigures()];

for (const figure of figures) console.log(describeFigure(figure));
for (const fault of faults) console.error(fault);
// A missed target is printed but fails nothing: a song that the list lacks is no fault of the files.
if (faults.length > 0) process.exitCode = 1;
