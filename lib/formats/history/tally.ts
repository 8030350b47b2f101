import { createHash } from "node:crypto";
import { tidy } from "../tables/cells";
import { UnreadableFile } from "../unreadable-file";
import type { LeftOut, Listen, PlayCount } from "./listen";
import { marksOf, type PlayTime, playTimeOf, repeatMarksOf } from "./play-mark";

/** What one listener's history has room for. Plays beyond the marks still count. */
export const HISTORY_ROOM = { songs: 500_000, marks: 1_000_000 };
/** More than fit in the largest real file, and few enough to be counted in seconds. */
export const MOST_ENTRIES = 10_000_000;
const LONGEST_NAME = 600;

/** A dated row's first play is in `times`. Its others are only counted, in `repeats`, since they may be any number. */
type Song = PlayCount & { times: PlayTime[]; repeats?: Map<PlayTime, number> };

/** Counts listens. */
export class Tally {
  readonly leftOut: Record<LeftOut, number> = { skip: 0, not_music: 0, unreadable: 0 };
  private readonly songs = new Map<string, Song>();
  private entries = 0;

  get isEmpty(): boolean {
    return this.songs.size === 0;
  }

  get isDated(): boolean {
    return [...this.songs.values()].some(({ times }) => times.length > 0);
  }

  add(raw: Listen): void {
    this.countEntries(1);
    const listen = tidied(raw);
    if (typeof listen === "string") {
      this.leftOut[listen]++;
      return;
    }
    const song = this.songFor(listen);
    song.plays += listen.plays;
    if (!listen.playedAt) return;
    const time = playTimeOf(listen.playedAt);
    song.times.push(time);
    if (listen.plays > 1) addRepeats(song, time, listen.plays - 1);
  }

  /** Takes in another file's listens, less the plays that are here already. */
  merge(other: Tally): void {
    this.countEntries(other.entries);
    for (const reason of ["skip", "not_music", "unreadable"] as const) this.leftOut[reason] += other.leftOut[reason];
    for (const theirs of other.songs.values()) {
      const song = this.songFor(theirs);
      const known = new Set(song.times);
      const fresh = theirs.times.filter((time) => !known.has(time));
      song.plays += theirs.plays - (theirs.times.length - fresh.length);
      song.times = song.times.concat(fresh);
      for (const [time, repeats] of theirs.repeats ?? []) {
        const shared = Math.min(repeats, song.repeats?.get(time) ?? 0);
        song.plays -= shared;
        addRepeats(song, time, repeats - shared);
      }
    }
  }

  /** Most played first. */
  tracks(): PlayCount[] {
    const tracks = [...this.songs.values()].map(({ artist, title, plays }) => ({ artist, title, plays }));
    return tracks.sort((a, b) => b.plays - a.plays);
  }

  /** By the artist as credited. */
  marks(): Map<string, number[]> {
    const byArtist = new Map<string, number[]>();
    let room = HISTORY_ROOM.marks;
    for (const { artist, title, times, repeats } of this.songs.values()) {
      const marks = byArtist.get(artist) ?? [];
      for (const mark of marksOf(title, times.slice(0, room))) marks.push(mark);
      room = Math.max(0, room - times.length);
      for (const [time, count] of repeats ?? []) {
        const more = repeatMarksOf(title, time, Math.min(count, room));
        for (const mark of more) marks.push(mark);
        room -= more.length;
      }
      if (marks.length > 0) byArtist.set(artist, marks);
    }
    return byArtist;
  }

  /** A hash of when each song was played. Empty when no play has a date. */
  datesHash(): string {
    if (!this.isDated) return "";
    const hash = createHash("sha256");
    for (const key of [...this.songs.keys()].sort()) {
      const { times = [], repeats = [] } = this.songs.get(key) ?? {};
      hash.update(`${key}\n${times.toSorted()}\n${[...repeats].sort()}`);
    }
    return hash.digest("hex");
  }

  private songFor({ artist, title }: PlayCount): Song {
    const key = `${artist}\n${title}`.toLowerCase();
    const song = this.songs.get(key) ?? { artist, title, plays: 0, times: [] };
    if (this.songs.set(key, song).size > HISTORY_ROOM.songs) throw noRoom(HISTORY_ROOM.songs, "songs");
    return song;
  }

  private countEntries(more: number): void {
    this.entries += more;
    if (this.entries > MOST_ENTRIES) throw tooManyEntries();
  }
}

function addRepeats(song: Song, time: PlayTime, more: number): void {
  song.repeats ??= new Map();
  song.repeats.set(time, (song.repeats.get(time) ?? 0) + more);
}

function tidied(listen: Listen): Listen {
  if (typeof listen === "string") return listen;
  const [artist, title] = [tidy(listen.artist), tidy(listen.title)];
  if (!artist || !title || Math.max(artist.length, title.length) > LONGEST_NAME) return "unreadable";
  return listen.plays === 0 ? "skip" : { ...listen, artist, title };
}

export function tooManyEntries(): UnreadableFile {
  return noRoom(MOST_ENTRIES, "entries in one file");
}

function noRoom(most: number, things: string): UnreadableFile {
  const message = `A history has room for ${most.toLocaleString("en")} ${things}. Give a smaller file.`;
  return new UnreadableFile("too_large", message);
}
