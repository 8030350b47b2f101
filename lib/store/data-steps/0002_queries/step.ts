// Converts all stored JSON from format 1 to format 2. This folder is frozen: it must not follow later contracts.
import type { Queries } from "../../database";
import { type Rewrite, rewriteRows } from "../rewrite-rows";
import { type Part, trackOf } from "./criteria";
import { correctionOf, memoryOf, profileOf, turnOf } from "./documents";
import { historyImportSchema, importedTrackSchema, trackSchema } from "./format-1";

/** By the size of a row: an imported history can have many megabytes. */
const PAGE_ROWS = { small: 400, large: 50, huge: 1 };

export async function convertToQueries(queries: Queries): Promise<void> {
  const track = (stored: unknown): object => trackOf(trackSchema.parse(stored));
  const importedTrack = (stored: unknown): object => ({ ...importedTrackSchema.parse(stored), bpm: null });
  const rewrites = [
    column("Listener", ["id"], "profile", "large", profileOf),
    column("Session", ["id"], "memory", "large", memoryOf),
    turns(),
    column("Correction", ["turnId"], "data", "large", correctionOf),
    column("Feedback", ["sessionId", "trackId"], "track", "small", track),
    column("CrateTrack", ["listenerId", "trackId"], "track", "small", track),
    column("HistoryImport", ["listenerId", "id"], "data", "huge", (stored) => historyImportSchema.parse(stored)),
    column("ImportedTrack", ["key"], "data", "small", importedTrack),
  ];
  for (const rewrite of rewrites) await rewriteRows(queries, rewrite);
}

function column(
  table: string,
  key: string[],
  name: string,
  size: keyof typeof PAGE_ROWS,
  convert: (stored: unknown) => object,
): Rewrite {
  return { table, key, columns: [name], pageRows: PAGE_ROWS[size], convert: ([stored]) => [convert(stored)] };
}

/** In the order of each conversation. `request` stays as it was sent, so that a resent one still equals it. */
function turns(): Rewrite {
  let last: { sessionId: unknown; standing: Part[] } = { sessionId: null, standing: [] };
  return {
    table: "Turn",
    key: ["id"],
    order: ["sessionId", "position"],
    columns: ["data", "trace"],
    pageRows: PAGE_ROWS.large,
    convert([data, storedTrace], { sessionId }) {
      const { turn, trace, standing } = turnOf(data, storedTrace, sessionId === last.sessionId ? last.standing : []);
      last = { sessionId, standing };
      return [turn, trace];
    },
  };
}
