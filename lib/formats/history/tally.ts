import { tidy } from "../tables/cells";
import { UnreadableFile } from "../unreadable-file";
import type { LeftOut, Listen, PlayCount, Played } from "./listen";
import { markOf } from "./play-mark";

/** What one listener's history has room for. Plays beyond the marks still count. */
export const HISTORY_ROOM = { songs: 500_000, marks: 1_000_000 };
const LONGEST_NAME = 600;

/** Counts one file's listens. */
export class Tally {
  readonly marks = new Map<string, number[]>();
  readonly leftOut: Record<LeftOut, number> = { skip: 0, not_music: 0, unreadable: 0 };
  private readonly counts = new Map<string, PlayCount>();
  private marked = 0;

  /** Most played first. */
  get tracks(): PlayCount[] {
    return [...this.counts.values()].sort((a, b) => b.plays - a.plays);
  }

  add(raw: Listen): void {
    const listen = tidied(raw);
    if (typeof listen === "string") {
      this.leftOut[listen]++;
      return;
    }
    const { artist, title, plays } = listen;
    const key = `${artist}\n${title}`.toLowerCase();
    const count = this.counts.get(key) ?? { artist, title, plays: 0 };
    count.plays += plays;
    if (this.counts.set(key, count).size > HISTORY_ROOM.songs) throw tooManySongs();
    this.mark(count.artist, listen);
  }

  private mark(artist: string, play: Played): void {
    const mark = this.marked < HISTORY_ROOM.marks ? markOf(play) : null;
    if (mark === null) return;
    const marks = this.marks.get(artist) ?? [];
    marks.push(mark);
    this.marks.set(artist, marks);
    this.marked++;
  }
}

function tidied(listen: Listen): Listen {
  if (typeof listen === "string") return listen;
  const [artist, title] = [tidy(listen.artist), tidy(listen.title)];
  if (!artist || !title || Math.max(artist.length, title.length) > LONGEST_NAME) return "unreadable";
  return listen.plays === 0 ? "skip" : { ...listen, artist, title };
}

function tooManySongs(): UnreadableFile {
  const most = HISTORY_ROOM.songs.toLocaleString("en");
  return new UnreadableFile("too_large", `A history has room for ${most} songs. Give a smaller file.`);
}
