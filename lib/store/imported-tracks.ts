import { isDeepStrictEqual } from "node:util";
import { join } from "@prisma/client/runtime/client";
import { z } from "zod";
import { type ImportedTrack, importedTrackSchema } from "@/lib/music/imported-track";
import { mergeImported } from "@/lib/music/merge-imported";
import { fromJson } from "./columns";
import type { Database, Queries } from "./database";

type Tracks = ReadonlyMap<string, ImportedTrack>;
type Row = { key: string; data: string };
type Changes = { rows: Row[]; updated: number };

/** Counts of tracks. */
export type Saved = { added: number; updated: number };

/** Small enough that a page is garbage before the collector has to move it. */
const PAGE_ROWS = 1000;
/** Keeps a statement within every database's limit on parameters. */
const BATCH_ROWS = 450;
const REVISION_ID = 1;
const LONGEST_WRITE_MS = 10 * 60_000;

const tracksSchema = z.compile(z.array(importedTrackSchema));
const pagesSchema = z.array(z.object({ last: z.string(), tracks: z.string() }));

/** Every imported track, in the order of their keys, so that a catalogue is the same however it was filled. */
export async function* importedTrackPages(database: Queries): AsyncIterable<ImportedTrack[]> {
  for (let page = await pageAfter(database, ""); page; page = await pageAfter(database, page.last)) {
    yield fromJson(tracksSchema, `[${page.tracks}]`);
  }
}

/**
 * As one text, since the driver spends more on handing over a row than it takes to parse.
 * Both databases keep the subquery's order, which a test holds them to. Ordering the aggregate would sort it again.
 */
async function pageAfter(database: Queries, key: string): Promise<{ last: string; tracks: string } | undefined> {
  const rows = await database.$queryRaw`
    SELECT max("key") AS last, string_agg("data", ',') AS tracks
    FROM (SELECT * FROM "ImportedTrack" WHERE "key" > ${key} ORDER BY "key" LIMIT ${PAGE_ROWS}) AS page
    HAVING count(*) > 0`;
  return pagesSchema.parse(rows)[0];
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
  const { rows, updated } = await changesFor(tracks, (keys) =>
    revision === 0 ? new Map() : keptTracks(database, keys),
  );
  if (rows.length === 0) return { added: 0, updated: 0 };

  async function write(queries: Queries): Promise<boolean> {
    if (!(await raiseRevision(queries, revision))) return false;
    let written = 0;
    for (const batch of batches(rows)) {
      written += await upsert(queries, batch);
      onProgress?.(written, rows.length);
    }
    return true;
  }

  return (await database.$transaction(write, { timeout: LONGEST_WRITE_MS }))
    ? { added: rows.length - updated, updated }
    : saveImportedTracks(database, tracks, onProgress);
}

/** `createMany` compiles a query plan for each batch, which takes longer than reading the file. */
function upsert(queries: Queries, rows: Row[]): Promise<number> {
  const values = join(rows.map(({ key, data }) => join([key, data], ",", "(", ")")));
  return queries.$executeRaw`
    INSERT INTO "ImportedTrack" ("key", "data") VALUES ${values}
    ON CONFLICT ("key") DO UPDATE SET "data" = excluded."data"`;
}

async function keptTracks(database: Queries, keys: string[]): Promise<Tracks> {
  const rows = await database.importedTrack.findMany({ where: { key: { in: keys } } });
  return new Map(rows.map(({ key, data }) => [key, fromJson(importedTrackSchema, data)]));
}

async function changesFor(tracks: Tracks, keptFor: (keys: string[]) => Tracks | Promise<Tracks>): Promise<Changes> {
  const changes: Changes = { rows: [], updated: 0 };
  // An index fills fastest in order.
  for (const batch of batches([...tracks].sort(([a], [b]) => (a < b ? -1 : 1)))) {
    const kept = await keptFor(batch.map(([key]) => key));
    for (const [key, track] of batch) {
      const known = kept.get(key);
      const merged = known ? mergeImported(known, track) : track;
      if (known && isDeepStrictEqual(merged, known)) continue;
      changes.rows.push({ key, data: JSON.stringify(merged) });
      if (known) changes.updated++;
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
