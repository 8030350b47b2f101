import { readScenes } from "@/lib/formats/scene-files";
import { readVocabulary } from "@/lib/formats/vocabulary-files";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { buildCatalog } from "@/lib/sources/catalog/build";
import type { Catalog } from "@/lib/sources/catalog/catalog";
import type { Database } from "@/lib/store/database";
import { importedTrackPages } from "@/lib/store/imported-tracks";

/** Where an app gets its catalogue, and the vocabulary that describes it. */
export type CatalogLoader = {
  vocabulary: Vocabulary;
  /** The starter catalogue with the database's imported tracks. */
  load(database: Database): Promise<Catalog>;
};

export function catalogLoader(dataFolder: string, vocabulary: Vocabulary = readVocabulary(dataFolder)): CatalogLoader {
  return {
    vocabulary,
    load: (database) =>
      buildCatalog({ vocabulary, scenes: readScenes(dataFolder), imported: importedTrackPages(database) }),
  };
}
