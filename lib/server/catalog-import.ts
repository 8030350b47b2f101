import { stat } from "node:fs/promises";
import type { NamedColumns } from "@/lib/formats/tracks/fields";
import { readTrackFile, type TrackFile } from "@/lib/formats/tracks/track-file";
import { UnreadableFile } from "@/lib/formats/unreadable-file";
import type { ImportedTrack } from "@/lib/music/imported-track";
import { addImported } from "@/lib/music/merge-imported";
import { type Saved, saveImportedTracks } from "@/lib/store/imported-tracks";
import { type DatabaseOptions, openDatabase } from "@/lib/store/open-database";

export type ImportOptions = {
  columns?: NamedColumns;
  encoding?: string;
  /** `share` runs from 0 to 1 in each step. */
  onProgress?: (step: string, share: number) => void;
};

export type FileReport = Omit<TrackFile, "tracks"> & { path: string };

/** Every row is added, merged or skipped. `updated` counts the kept tracks that merging changed. */
export type ImportReport = Saved & { merged: number; skipped: number; files: FileReport[] };

const CURES: Partial<Record<UnreadableFile["fault"], string>> = {
  encoding: "Or name its encoding, as in --encoding windows-1252 or --encoding utf-16le.",
  unknown_format: "A track file is CSV or TSV with a header; name unusual columns as in --column title=Werk.",
};

/** Reads every file before it writes anything, so one bad file leaves the catalogue as it was. */
export async function importCatalog(
  settings: DatabaseOptions,
  paths: readonly string[],
  options: ImportOptions = {},
): Promise<ImportReport> {
  const all = new Map<string, ImportedTrack>();
  const files: FileReport[] = [];
  for (const path of paths) {
    const { tracks, ...report } = await read(path, options).catch((error: unknown) => {
      throw new Error(`${path}: ${explained(error)}\nNothing was imported.`, { cause: error });
    });
    for (const [key, track] of tracks) addImported(all, key, track);
    files.push({ path, ...report });
  }
  const saved = await save(settings, all, options);
  const rows = files.reduce((sum, file) => sum + file.rows, 0);
  const skipped = files.flatMap((file) => file.skipped).reduce((sum, fault) => sum + fault.count, 0);
  return { ...saved, merged: rows - skipped - saved.added, skipped, files };
}

async function read(path: string, { columns, encoding, onProgress }: ImportOptions): Promise<TrackFile> {
  const entry = await stat(path);
  if (entry.isDirectory()) throw new Error("This is a folder. Name the files in it.");
  const file = await readTrackFile(path, {
    columns,
    encoding,
    onProgress: (bytes) => onProgress?.(`Reading ${path}`, Math.min(1, bytes / entry.size)),
  });
  if (file.tracks.size > 0) return file;
  const [first] = file.skipped;
  throw new Error(
    first
      ? `No row is a track. Row ${first.row} was skipped for this: ${first.reason}. Check the columns.`
      : "There are no rows below the header.",
  );
}

async function save(
  settings: DatabaseOptions,
  tracks: ReadonlyMap<string, ImportedTrack>,
  { onProgress }: ImportOptions,
): Promise<Saved> {
  onProgress?.("Saving", 0);
  const database = await openDatabase(settings);
  try {
    return await saveImportedTracks(database, tracks, (written, total) => onProgress?.("Saving", written / total));
  } catch (cause) {
    const cure = "Check that the database is reachable and its disk has room.";
    throw new Error(`The tracks could not be saved. ${cure}\n${explained(cause)}\nNothing was imported.`, { cause });
  } finally {
    await database.$disconnect();
  }
}

function explained(error: unknown): string {
  if (error instanceof UnreadableFile) return [error.message, CURES[error.fault] ?? []].flat().join(" ");
  if (!(error instanceof Error)) return String(error);
  return "code" in error && error.code === "ENOENT" ? "There is no such file. Check the path." : error.message.trim();
}
