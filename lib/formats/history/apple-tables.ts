import { readCount } from "../tables/cells";
import { findColumns } from "../tables/columns";
import { UnreadableFile } from "../unreadable-file";
import { type Listen, timedListen } from "./listen";
import { cellReader, type Layout } from "./table-layout";

const NAMES = {
  title: ["song name", "content name"],
  artist: ["artist name"],
  event: ["event type"],
  msPlayed: ["play duration milliseconds"],
  playedAt: ["event start timestamp", "event end timestamp"],
  description: ["track description"],
  plays: ["play count"],
  day: ["date played"],
  hours: ["hours"],
};
type Cell = (field: keyof typeof NAMES) => string;

/** No day has room for more plays of half a minute. */
const MOST_PLAYS_A_DAY = 2880;

/** The two tables of plays in Apple's copy of a person's data. */
export function appleLayout(header: string[]): Layout | null {
  const columns = findColumns(header, NAMES);
  const has = (...fields: (keyof typeof NAMES)[]): boolean => fields.every((field) => columns[field] !== undefined);
  const layout = (read: (cell: Cell) => Listen[]): Layout => ({
    header,
    width: header.length,
    read: (cells) => read(cellReader(cells, columns)),
  });
  if (has("description", "plays", "day")) return layout(dailyTrack);
  if (!has("title", "event", "msPlayed")) return null;
  if (has("artist")) return layout((cell) => [playEvent(cell)]);
  const message = "Apple's Play Activity names no artists. Give the whole zip, or its “Play History Daily Tracks”.";
  throw new UnreadableFile("no_artists", message);
}

/** A play leaves a row when it starts and one when it ends, and showing its lyrics leaves another. */
function playEvent(cell: Cell): Listen {
  if (cell("event") !== "PLAY_END") return "skip";
  const play = { artist: cell("artist"), title: cell("title"), playedAt: cell("playedAt") };
  return timedListen(play, readCount(cell("msPlayed")) ?? 0);
}

/** One row holds a song's plays on one day, under "Artist - Song". */
function dailyTrack(cell: Cell): Listen[] {
  const [artist = "", ...title] = cell("description").split(/ [-–—] /);
  const plays = readCount(cell("plays") || "0");
  if (plays === null || plays > MOST_PLAYS_A_DAY || title.length === 0) return ["unreadable"];
  const day = cell("day").replace(/^(\d{4})(\d\d)(\d\d)$/, "$1-$2-$3");
  const playedAt = `${day} ${Number.parseInt(cell("hours"), 10) || 0}:00`;
  const listen = timedListen({ artist, title: title.join(" - "), playedAt }, readCount(cell("msPlayed")));
  return plays === 0 || listen === "skip" ? ["skip"] : Array<Listen>(plays).fill(listen);
}
