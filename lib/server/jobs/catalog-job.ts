import { readScenes } from "@/lib/formats/scene-files";
import { readVocabulary } from "@/lib/formats/vocabulary-files";
import type { ImportedTrack } from "@/lib/music/imported-track";
import { buildTables } from "@/lib/sources/catalog/build";
import { type PackedTables, packTables } from "@/lib/sources/catalog/packed-tables";
import { importedTrackPages } from "@/lib/store/imported-tracks";
import type { JobContext } from "./job";

export async function rebuildCatalog(_input: null, context: JobContext): Promise<PackedTables> {
  const { dataFolder } = context;
  const contents = { vocabulary: readVocabulary(dataFolder), scenes: readScenes(dataFolder) };
  return packTables(await buildTables({ ...contents, imported: reportedPages(context) }));
}

async function* reportedPages(context: JobContext): AsyncIterable<ImportedTrack[]> {
  const database = await context.database();
  const total = await database.importedTrack.count();
  let read = 0;
  for await (const page of importedTrackPages(database)) {
    yield page;
    read += page.length;
    context.report(Math.min(1, read / total));
  }
}
