import path from "node:path";
import { z } from "zod";
import { TERM_KINDS, type Term, type TermKind, termFieldsSchema, Vocabulary } from "@/lib/music/vocabulary";
import { dataFilesIn, readDataFile } from "./data-files";

const termFileSchema = z.record(z.string(), termFieldsSchema);

export function readVocabulary(dataFolder: string): Vocabulary {
  const folder = path.join(dataFolder, "vocabulary");
  return new Vocabulary(TERM_KINDS.flatMap((kind) => filesOf(kind, folder).flatMap((file) => readTerms(kind, file))));
}

function filesOf(kind: TermKind, folder: string): string[] {
  if (kind === "genre") return dataFilesIn(path.join(folder, "genres"));
  return [path.join(folder, `${kind.replace(/y$/, "ie")}s.yaml`)];
}

function readTerms(kind: TermKind, file: string): Term[] {
  return Object.entries(readDataFile(file, termFileSchema)).map(([name, fields]) => ({ ...fields, kind, name }));
}
