import { artistReader } from "../tables/artists";
import { isBlank, readCount, tidy } from "../tables/cells";
import { ARTIST_NAMES, type Columns, findColumns, TITLE_NAMES } from "../tables/columns";
import type { Row } from "../tables/rows";
import { openTable } from "../tables/table";
import type { Text } from "../text";
import { UnreadableFile } from "../unreadable-file";
import { appleLayout } from "./apple-tables";
import { type Listen, timedListen } from "./listen";
import { cellReader, type Layout } from "./table-layout";

const USUAL_NAMES = {
  title: [...TITLE_NAMES, "master metadata track name"],
  artist: [...ARTIST_NAMES, "master metadata album artist name"],
  plays: [
    "plays",
    "play count",
    "scrobbles",
    "listens",
    "listen count",
    "wiedergaben",
    "lectures",
    "reproducciones",
    "riproduzioni",
    "reproduções",
  ],
  msPlayed: ["ms played"],
  playedAt: [
    ...["ts", "end time", "uts", "utc time", "played at", "listened at", "timestamp", "date"],
    ...["date played", "played on", "play date", "scrobbled at", "date time", "datum", "fecha"],
  ],
  /** A moment in some tables, and a track's length in others. */
  time: ["time"],
  uri: ["track uri", "spotify uri", "uri"],
};
type Field = keyof typeof USUAL_NAMES | "clock" | "rating";

/** In any spelling, a spreadsheet's serial number included, or left out. */
const DATE = /^$|\d{4}|\d[-./ ]\w+[-./ ]\d/;
const DATE_AND_TIME = /^.{0,20}\d[-./ ].{0,20}\d[ T,]{1,2}\d{1,2}:\d\d/;
const TIME = /^\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]m)?$/i;
const ANY = /^/;
const SCROBBLER_LOG = [ANY, ANY, ANY, ANY, /^\d+$/, /^[LS]$/, /^\d+$/];
const SCROBBLER_COLUMNS = { artist: 0, title: 2, rating: 5, playedAt: 6 };

/** Last.fm has no export of its own, and the two usual tools write no header. Nor has a portable player's log. */
const HEADERLESS: { shape: RegExp[]; columns: Columns<Field>; width: number }[] = [
  { shape: [DATE, TIME, ANY, ANY], columns: { playedAt: 0, clock: 1, artist: 2, title: 3 }, width: 4 },
  { shape: [ANY, ANY, ANY, DATE_AND_TIME], columns: { artist: 0, title: 2, playedAt: 3 }, width: 4 },
  { shape: SCROBBLER_LOG, columns: SCROBBLER_COLUMNS, width: 8 },
  { shape: [...SCROBBLER_LOG, ANY], columns: SCROBBLER_COLUMNS, width: 8 },
];

export async function* tableListens(text: Text): AsyncIterable<Iterable<Listen>> {
  const table = await openTable(text, (cells) => appleLayout(cells) ?? headedLayout(cells) ?? headerlessLayout(cells));
  if (table.layout === null) {
    const message = table.firstLine ? "No header row has both an artist and a title column." : "The file is empty.";
    throw new UnreadableFile("unknown_format", message);
  }
  const { layout, above, rows } = table;
  yield above.flatMap((cells) => layout.readAbove?.(cells) ?? []);
  for await (const batch of rows) yield listensIn(batch, layout);
}

function* listensIn(rows: Row[], { header, width, read }: Layout): Iterable<Listen> {
  const heading = header?.join();
  for (const { cells } of rows) {
    if (!cells || cells.slice(width).some(tidy)) yield "unreadable";
    else if (cells.join() !== heading) yield* read(cells);
  }
}

function headedLayout(header: string[]): Layout | null {
  const columns = findColumns(header, USUAL_NAMES);
  if (columns.title === undefined || columns.artist === undefined) return null;
  return { header, width: header.length, read: rowReader(columns, header) };
}

function headerlessLayout(first: string[]): Layout | null {
  const filled = first.findLastIndex((cell) => tidy(cell)) + 1;
  const known = HEADERLESS.find(
    ({ shape }) => shape.length === filled && shape.every((pattern, index) => pattern.test(tidy(first[index]))),
  );
  if (!known) return null;
  const { columns, width } = known;
  const read = rowReader(columns, []);
  // The layout shows only in a row with a date, and the song that was playing during the export has none.
  const readAbove = (cells: string[]): Listen[] => {
    if (cells.filter(tidy).length < 2 || cells[0]?.startsWith("#")) return [];
    return cells.length < width - 1 || cellReader(cells, columns)("playedAt") ? ["unreadable"] : read(cells);
  };
  return { header: null, width, read, readAbove };
}

function rowReader(columns: Columns<Field>, header: string[]): Layout["read"] {
  const artistsIn = artistReader(header);
  const listenOf = (cells: string[]): Listen => {
    const cell = cellReader(cells, columns);
    if (cell("uri").startsWith("spotify:episode:")) return "not_music";
    if (cell("rating") === "S") return "skip";
    const [artist = ""] = artistsIn(cell("artist"), cells);
    const title = cell("title");
    const moment = cell("playedAt") || (DATE_AND_TIME.test(cell("time")) ? cell("time") : "");
    const playedAt = `${moment} ${cell("clock")}`.trim();
    // A library leaves the count blank for a song that was never played.
    const plays = columns.plays === undefined ? 1 : isBlank(cell("plays")) ? 0 : readCount(cell("plays"));
    if (plays === null) return "unreadable";
    return plays === 1
      ? timedListen({ artist, title, playedAt }, readCount(cell("msPlayed")))
      : { artist, title, plays, playedAt };
  };
  return (cells) => [listenOf(cells)];
}
