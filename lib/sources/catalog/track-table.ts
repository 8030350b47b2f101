import type { Voice } from "@/lib/music/artist";
import type { Version } from "@/lib/music/versions";

/** What is said of a track in words. Tracks with the same labels share one object. */
export type Labels = {
  version: Version;
  /** Written for the starter catalogue, as opposed to imported. */
  curated: boolean;
  guests: string[];
  /** Empty when the artist's apply. */
  genres: string[];
  moods: string[];
  themes: string[];
  knownFrom: string | null;
  voice: Voice | null;
  language: string | null;
};

export const Column = {
  artist: 0,
  year: 1,
  energy: 2,
  valence: 3,
  standing: 4,
  durationMs: 5,
  instrumental: 6,
  explicit: 7,
  /** An imported track's own popularity, from which its standing is worked out. */
  plays: 8,
  /** The previous row with the same title key. */
  namesake: 9,
  bpm: 10,
} as const;
type ColumnIndex = (typeof Column)[keyof typeof Column];
const COLUMN_COUNT = Object.keys(Column).length;

/** Tracks by row number, with their numbers in one typed array: a fraction of the size of an object each. */
export class TrackTable {
  readonly titles: string[] = [];
  readonly albums: (string | null)[] = [];
  readonly labels: Labels[] = [];
  numbers = new Float32Array(0);
  readonly lastRowByTitle = new Map<string, number>();

  get size(): number {
    return this.titles.length;
  }

  add(titleKey: string, title: string, album: string | null, labels: Labels): number {
    const row = this.size;
    if ((row + 1) * COLUMN_COUNT > this.numbers.length) this.grow();
    this.titles.push(title);
    this.albums.push(album);
    this.labels.push(labels);
    this.set(row, Column.namesake, this.lastRowByTitle.get(titleKey) ?? null);
    this.lastRowByTitle.set(titleKey, row);
    return row;
  }

  get(row: number, column: ColumnIndex): number | null {
    const value = this.numbers[row * COLUMN_COUNT + column] ?? Number.NaN;
    return Number.isNaN(value) ? null : value;
  }

  flag(row: number, column: ColumnIndex): boolean | null {
    const value = this.get(row, column);
    return value === null ? null : value === 1;
  }

  set(row: number, column: ColumnIndex, value: number | boolean | null): void {
    this.numbers[row * COLUMN_COUNT + column] = value === null ? Number.NaN : Number(value);
  }

  rowsTitled(titleKey: string): number[] {
    const rows: number[] = [];
    for (let row = this.lastRowByTitle.get(titleKey) ?? null; row !== null; row = this.get(row, Column.namesake))
      rows.push(row);
    return rows;
  }

  titleKeys(): Iterable<string> {
    return this.lastRowByTitle.keys();
  }

  private grow(): void {
    const larger = new Float32Array(Math.max(1024 * COLUMN_COUNT, this.numbers.length * 2)).fill(Number.NaN);
    larger.set(this.numbers);
    this.numbers = larger;
  }
}
