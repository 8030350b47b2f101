import { createReadStream } from "node:fs";
import type { ImportedTrack } from "@/lib/music/imported-track";
import { addImported } from "@/lib/music/merge-imported";
import { tidy } from "../tables/cells";
import { openTable, type Table } from "../tables/table";
import { type Bytes, type Text, type TextOptions, withText } from "../text";
import { UnreadableFile } from "../unreadable-file";
import { FIELDS, type NamedColumns, type TrackLayout, trackLayout } from "./fields";
import { TrackRowReader } from "./track-row";

export type TrackFileOptions = TextOptions & { columns?: NamedColumns };

/** How often one thing was wrong, and where first. */
export type Fault = { reason: string; count: number; row: number; value: string };

export type TrackFile = {
  /** By track id and the file's id for the artist. Rows of one recording are merged. */
  tracks: Map<string, ImportedTrack>;
  /** Without the header and blank rows. */
  rows: number;
  skipped: Fault[];
  /** Values that stay unknown. Their rows count. */
  unread: Fault[];
};

const QUOTED_CHARACTERS = 100;

/** Reads CSV or TSV, gzipped or not, from a path or from bytes. */
export function readTrackFile(file: string | Bytes, options: TrackFileOptions = {}): Promise<TrackFile> {
  const bytes = typeof file === "string" ? createReadStream(file) : file;
  return withText(bytes, options, async (text) => readRows(await openTracks(text, options.columns ?? {})));
}

async function openTracks(text: Text, named: NamedColumns): Promise<Table<TrackLayout>> {
  const table = await openTable(text, (cells) => trackLayout(cells, named));
  if (table.layout === null) {
    const start = table.firstLine ? `It begins “${quoted(table.firstLine)}”.` : "The file is empty.";
    throw new UnreadableFile("unknown_format", `No header row has both a title and an artist column. ${start}`);
  }
  const { header, columns } = table.layout;
  const missing = FIELDS.find((field) => named[field] && columns[field] === undefined);
  if (missing) {
    const message = `No column is called “${named[missing]}”. The header has ${header.map(tidy).join(", ")}.`;
    throw new UnreadableFile("unknown_format", message);
  }
  return table;
}

async function readRows({ layout, above, rows }: Table<TrackLayout>): Promise<TrackFile> {
  const file: TrackFile = { tracks: new Map(), rows: 0, skipped: [], unread: [] };
  const reader = new TrackRowReader(layout);
  for await (const batch of rows) {
    for (const { number, text, cells } of batch.filter((row) => row.number > above.length + 1)) {
      file.rows++;
      const reading = reader.read(cells);
      if ("skipped" in reading) {
        tally(file.skipped, reading.skipped, number, cells?.join(", ") ?? text);
      } else {
        addImported(file.tracks, reading.key, reading.track);
        for (const { reason, value } of reading.unread) tally(file.unread, reason, number, value);
      }
    }
  }
  return file;
}

function tally(faults: Fault[], reason: string, row: number, value: string): void {
  const known = faults.find((fault) => fault.reason === reason);
  if (known) known.count++;
  else faults.push({ reason, count: 1, row, value: quoted(value) });
}

function quoted(text: string): string {
  const line = tidy(text);
  return line.length > QUOTED_CHARACTERS ? `${line.slice(0, QUOTED_CHARACTERS)}…` : line;
}
