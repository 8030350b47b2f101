/** Each field's usual column names, the most telling first. */
export type ColumnNames<Field extends string> = Record<Field, readonly string[]>;
export type Columns<Field extends string> = Partial<Record<Field, number>>;

export const TITLE_NAMES = ["track name", "track title", "song name", "song title", "title", "track", "song", "name"];
export const ARTIST_NAMES = [
  ...["artist name", "artist names", "track artist", "track artists", "artist", "artists"],
  ...["performer", "band", "creator", "album artist"],
];

/** Where each field stands. "Track Name", "track_name" and "trackName" are one name. */
export function findColumns<Field extends string>(
  header: readonly string[],
  names: ColumnNames<Field>,
): Columns<Field> {
  const keys = header.map(columnKey);
  const columns: Columns<Field> = {};
  for (const field in names) {
    columns[field] = names[field].map((name) => keys.indexOf(columnKey(name))).find((index) => index >= 0);
  }
  return columns;
}

export function columnKey(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}#]/gu, "");
}
