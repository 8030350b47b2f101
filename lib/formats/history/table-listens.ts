import { isBlank, readArtists, readCount, tidy } from "../tables/cells";
import { ARTIST_NAMES, type Columns, findColumns, TITLE_NAMES } from "../tables/columns";
import { openTable } from "../tables/table";
import type { Text } from "../text";
import { type Listen, timedListen } from "./listen";

const USUAL_NAMES = {
  title: [...TITLE_NAMES, "master metadata track name"],
  artist: [...ARTIST_NAMES, "master metadata album artist name"],
  plays: ["plays", "play count", "scrobbles", "listens", "listen count"],
  msPlayed: ["ms played"],
  playedAt: ["ts", "end time", "uts", "utc time", "played at", "listened at", "timestamp", "date"],
  uri: ["track uri", "spotify uri", "uri"],
};

type Layout = { columns: Columns<keyof typeof USUAL_NAMES | "clock">; width: number; header: string[] | null };

/** In any spelling, a spreadsheet's serial number included, or left out. */
const DATE = /^$|\d{4}|\d[-./ ]\w+[-./ ]\d/;
const DATE_AND_TIME = /^.{0,20}\d[-./ ].{0,20}\d[ T,]{1,2}\d{1,2}:\d\d/;
const TIME = /^\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]m)?$/i;
const ANY = /^/;

/** Last.fm has no export of its own, and the two usual tools write no header. */
const HEADERLESS = [
  { shape: [DATE, TIME, ANY, ANY], columns: { playedAt: 0, clock: 1, artist: 2, title: 3 } },
  { shape: [ANY, ANY, ANY, DATE_AND_TIME], columns: { artist: 0, title: 2, playedAt: 3 } },
];

/** Yields nothing when the text is no table of tracks. */
export async function* tableListens(text: Text): AsyncIterable<Listen[]> {
  const table = await openTable(text, (cells) => headedLayout(cells) ?? headerlessLayout(cells));
  if (table.layout === null) return;
  const header = table.layout.header?.join();
  for await (const { cells } of table.rows) {
    if (cells.join() !== header) yield [listenOf(cells, table.layout)];
  }
}

function headedLayout(header: string[]): Layout | null {
  const columns = findColumns(header, USUAL_NAMES);
  return columns.title === undefined || columns.artist === undefined ? null : { columns, width: header.length, header };
}

function headerlessLayout(cells: string[]): Layout | null {
  const width = cells.findLastIndex((cell) => tidy(cell)) + 1;
  const known = HEADERLESS.find(
    ({ shape }) => shape.length === width && shape.every((pattern, index) => pattern.test(tidy(cells[index]))),
  );
  return known ? { columns: known.columns, width, header: null } : null;
}

function listenOf(cells: string[], { columns, width }: Layout): Listen {
  const cell = (column: number | undefined): string => (column === undefined ? "" : tidy(cells[column]));
  if (cell(columns.uri).startsWith("spotify:episode:")) return "not_music";
  if (cells.slice(width).some(tidy)) return "unreadable";
  const [artist = ""] = readArtists(cell(columns.artist));
  const title = cell(columns.title);
  if (isBlank(cell(columns.plays))) {
    const playedAt = `${cell(columns.playedAt)} ${cell(columns.clock)}`.trim();
    return timedListen({ artist, title, playedAt }, readCount(cell(columns.msPlayed)));
  }
  const plays = readCount(cell(columns.plays));
  return plays === null ? "unreadable" : { artist, title, plays };
}
