import { EXPORTIFY_HEADERS } from "./exportify";

/** Each field's usual column names, the most telling first. */
export type ColumnNames<Field extends string> = Record<Field, readonly string[]>;
export type Columns<Field extends string> = Partial<Record<Field, number>>;

export const TITLE_NAMES = [
  ...["track name", "track title", "song name", "song title", "title", "track", "song", "name"],
  ...["titel", "titelname", "titre", "nom", "título", "nombre", "titolo", "nome"],
];
export const ARTIST_NAMES = [
  ...["artist name", "artist names", "track artist", "track artists", "artist", "artists"],
  ...["performer", "band", "creator", "artist name 1", "album artist"],
  ...["interpret", "künstler", "artiste", "artista"],
];

/** For each of Exportify's languages, the English key of a header's key. */
const TRANSLATED_KEYS = EXPORTIFY_HEADERS.map(
  (headers) => new Map(headers.map(([own, english]) => [columnKey(own), columnKey(english)])),
);

/** Where each field stands. "Track Name", "track_name" and "trackName" are one name. */
export function findColumns<Field extends string>(
  header: readonly string[],
  names: ColumnNames<Field>,
): Columns<Field> {
  const keys = header.map(columnKey);
  const english = inEnglish(keys);
  const indexOf = (key: string): number => (keys.includes(key) ? keys : english).indexOf(key);
  const columns: Columns<Field> = {};
  for (const field in names) {
    columns[field] = names[field].map((name) => indexOf(columnKey(name))).find((index) => index >= 0);
  }
  return columns;
}

export function columnKey(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}#]/gu, "");
}

/** A header is in the language that has its word for artists. */
function inEnglish(keys: string[]): string[] {
  const english = TRANSLATED_KEYS.find((language) => keys.some((key) => language.get(key) === "artistnames"));
  return keys.map((key) => english?.get(key) ?? key);
}
