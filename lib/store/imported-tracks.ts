import { type ImportedTrack, importedTrackSchema } from "@/lib/music/imported-track";
import type { Queries } from "./database";

const PAGE_ROWS = 5000;
const REVISION_ID = 1;

/** Every imported track, in the order of their keys, so that a catalogue is the same however it was filled. */
export async function* importedTrackPages(database: Queries): AsyncIterable<ImportedTrack[]> {
  let after: string | undefined = "";
  while (after !== undefined) {
    const rows: { key: string; data: string }[] = await database.importedTrack.findMany({
      where: { key: { gt: after } },
      orderBy: { key: "asc" },
      take: PAGE_ROWS,
    });
    if (rows.length > 0) yield rows.map(({ data }) => importedTrackSchema.parse(JSON.parse(data)));
    after = rows[PAGE_ROWS - 1]?.key;
  }
}

/** Rises with every import that changed something. */
export async function catalogRevision(database: Queries): Promise<number> {
  const row = await database.catalogRevision.findUnique({ where: { id: REVISION_ID } });
  return row?.revision ?? 0;
}
