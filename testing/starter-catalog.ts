import { readScenes } from "@/lib/formats/scene-files";
import { buildCatalog } from "@/lib/sources/catalog/build";
import { DATA_FOLDER, vocabulary } from "./data";

export const starterCatalog = await buildCatalog({ vocabulary, scenes: readScenes(DATA_FOLDER), imported: [] });
