import { isDeepStrictEqual } from "node:util";
import { type ImportedTrack, importedTrackSchema } from "@/lib/music/imported-track";
import { mergeImported } from "@/lib/music/merge-imported";
import { fromJson } from "./columns";
import type { Database, Queries } from "./database";

type Tracks = ReadonlyMap<string, ImportedTrack>;
type Row = { key: string; data: string };
type Changes = { rows: Row[]; replacedKeys: string[] };

/** Counts of tracks. */
export type Saved = { added: number; updated: number };

const PAGE_ROWS = 5000;
/** Keeps a statement within every database's limit on parameters. */
const BATCH_ROWS = 450;
const REVISION_ID = 1;
const LONGEST_WRITE_MS = 10 * 60_000;

/** Every imported track, in the order of their keys, so that a catalogue is the same however it was filled. */
export async function* importedTrackPages(database: Queries): AsyncIterable<ImportedTrack[]> {
  let after: string | undefined = "";
  while (after !== undefined) {
    const rows: Row[] = await database.importedTrack.findMany({
      where: { key: { gt: after } },
      orderBy: { key: "asc" },
      take: PAGE_ROWS,
    });
    if (rows.length > 0) yield rows.map(({ data }) => fromJson(importedTrackSchema, data));
    after = rows[PAGE_ROWS - 1]?.key;
  }
}

/** Rises with every import that changed something. */
export async function catalogRevision(database: Queries): Promise<number> {
  const row = await database.catalogRevision.findUnique({ where: { id: REVISION_ID } });
  return row?.revision ?? 0;
}

/**
 * Merges tracks into those kept, all or none. The merging happens before the transaction, since a server's
 * writes wait for that, and happens again if another import got in between.
 */
export async function saveImportedTracks(
  database: Database,
  tracks: Tracks,
  onProgress?: (written: number, total: number) => void,
): Promise<Saved> {
  const revision = await catalogRevision(database);
  const { rows, replacedKeys } = await changesFor(tracks, (keys) =>
    revision === 0 ? new Map() : keptTracks(database, keys),
  );
  if (rows.length === 0) return { added: 0, updated: 0 };

  async function write(queries: Queries): Promise<boolean> {
    if (!(await raiseRevision(queries, revision))) return false;
    for (const keys of batches(replacedKeys)) await queries.importedTrack.deleteMany({ where: { key: { in: keys } } });
    let written = 0;
    for (const data of batches(rows)) {
      written += (await queries.importedTrack.createMany({ data })).count;
      onProgress?.(written, rows.length);
    }
    return true;
  }

  return (await database.$transaction(write, { timeout: LONGEST_WRITE_MS }))
    ? { added: rows.length - replacedKeys.length, updated: replacedKeys.length }
    : saveImportedTracks(database, tracks, onProgress);
}

async function keptTracks(database: Queries, keys: string[]): Promise<Tracks> {
  const rows = await database.importedTrack.findMany({ where: { key: { in: keys } } });
  return new Map(rows.map(({ key, data }) => [key, fromJson(importedTrackSchema, data)]));
}

async function changesFor(tracks: Tracks, keptFor: (keys: string[]) => Tracks | Promise<Tracks>): Promise<Changes> {
  const changes: Changes = { rows: [], replacedKeys: [] };
  // An index fills fastest in order.
  for (const batch of batches([...tracks].sort(([a], [b]) => (a < b ? -1 : 1)))) {
    const kept = await keptFor(batch.map(([key]) => key));
    for (const [key, track] of batch) {
      const known = kept.get(key);
      const merged = known ? mergeImported(known, track) : track;
      if (known && isDeepStrictEqual(merged, known)) continue;
      changes.rows.push({ key, data: JSON.stringify(merged) });
      if (known) changes.replacedKeys.push(key);
    }
  }
  return changes;
}

/** False when the revision is no longer `from`. */
async function raiseRevision(queries: Queries, from: number): Promise<boolean> {
  const id = REVISION_ID;
  await queries.catalogRevision.upsert({ where: { id }, create: { id, revision: 0 }, update: { id } });
  const { count } = await queries.catalogRevision.updateMany({
    where: { id, revision: from },
    data: { revision: from + 1 },
  });
  return count === 1;
}

function* batches<T>(items: readonly T[]): Iterable<T[]> {
  for (let start = 0; start < items.length; start += BATCH_ROWS) yield items.slice(start, start + BATCH_ROWS);
}
