import { ARTIST_NAMES, type ColumnNames, type Columns, columnKey, findColumns, TITLE_NAMES } from "../tables/columns";

const USUAL_NAMES = {
  title: TITLE_NAMES,
  artist: ARTIST_NAMES,
  "artist-id": ["artist id", "artist ids", "id artists", "artist uri", "artist uris", "artist mbid"],
  album: ["album name", "album title", "track album name", "album", "release name"],
  "album-type": ["album type", "release type"],
  year: [
    ...["original year", "original release date", "release date", "album release date", "track album release date"],
    ...["release year", "released year", "year", "released", "date"],
  ],
  "duration-ms": ["duration ms", "track duration ms", "length ms"],
  duration: ["duration", "duration s", "duration sec", "duration seconds", "length"],
  tempo: ["tempo", "bpm", "track tempo", "track bpm", "tempo bpm", "beats per minute", "beats per minute bpm", "tbpm"],
  explicit: ["explicit", "is explicit"],
  energy: ["energy"],
  valence: ["valence"],
  instrumentalness: ["instrumentalness"],
  popularity: ["track popularity", "popularity"],
  followers: ["artist followers", "followers"],
  "artist-popularity": ["artist popularity"],
  "artist-genres": ["artist genres", "artist genre", "genres"],
  genre: ["track genre", "track genres", "genre", "playlist genre", "search genre", "tags"],
  subgenre: ["subgenre", "playlist subgenre", "style"],
} satisfies ColumnNames<string>;

export type Field = keyof typeof USUAL_NAMES;
export const FIELDS = Object.keys(USUAL_NAMES) as Field[];

/** The columns that the listener named, which take the place of the usual names. */
export type NamedColumns = Partial<Record<Field, string>>;
export type TrackLayout = { header: string[]; columns: Columns<Field> };

/** Null unless the row is a header with a title and an artist. */
export function trackLayout(header: string[], named: NamedColumns): TrackLayout | null {
  const taken = Object.values(named).map(columnKey);
  const names: ColumnNames<Field> = { ...USUAL_NAMES };
  for (const field of FIELDS) {
    const name = named[field];
    names[field] = name ? [name] : names[field].filter((usual) => !taken.includes(columnKey(usual)));
  }
  const columns = findColumns(header, names);
  return columns.title === undefined || columns.artist === undefined ? null : { header, columns };
}
