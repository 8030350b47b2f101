import path from "node:path";
import type { Dependencies } from "@/lib/agents/dependencies";
import { readScenes } from "@/lib/formats/scene-files";
import { readTrackFile } from "@/lib/formats/tracks/track-file";
import { nameKey } from "@/lib/music/names";
import { buildCatalog } from "@/lib/sources/catalog/build";
import { depsFor } from "@/testing/conversation";
import { DATA_FOLDER, vocabulary } from "@/testing/data";

/** An artist as the imported file has them, untouched by the starter catalogue. */
export type FileArtist = { name: string; genres: string[]; popularity: number };

/** The real workflow over the starter catalogue and `tracks-2024`, and the public data to judge it by. */
export type World = {
  deps: Dependencies;
  testData: string;
  artists: Map<string, FileArtist>;
  /** Whether an item belongs to the part of a set that this run scores. */
  isScored(text: string): boolean;
};

export async function loadWorld(testData: string, isScored: World["isScored"]): Promise<World> {
  const imported = [...(await readTrackFile(path.join(testData, "catalogs", "tracks-2024.csv.gz"))).tracks.values()];
  const artists = new Map<string, FileArtist>();
  for (const {
    credits: [name = ""],
    artistGenres: genres,
    artistPopularity,
  } of imported) {
    const popularity = artistPopularity ?? 0;
    if (popularity >= (artists.get(nameKey(name))?.popularity ?? 0))
      artists.set(nameKey(name), { name, genres, popularity });
  }
  const catalog = await buildCatalog({ vocabulary, scenes: readScenes(DATA_FOLDER), imported: [imported] });
  return { deps: depsFor(catalog), testData, artists, isScored };
}
