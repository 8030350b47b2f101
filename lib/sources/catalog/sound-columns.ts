import { scatter } from "@/lib/music/numbers";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { GenreSets } from "./genre-sets";
import type { CatalogTables } from "./tables";
import { Column } from "./track-table";

export const MOODS_PER_TRACK = 3;
export const THEMES_PER_TRACK = 2;

/** All that a search by sound reads, laid out artist after artist so that one pass over typed arrays scores it. */
export type SoundColumns = {
  genreSets: GenreSets;
  /** Labels by number. Zero stands for none. */
  moodNames: string[];
  themeNames: string[];
  /** By artist. An artist's tracks run from its start to the next artist's. */
  start: Uint32Array;
  popularity: Float32Array;
  curated: Uint8Array;
  luck: Float32Array;
  /** By track. Unknown numbers are NaN. */
  row: Uint32Array;
  genreSet: Uint32Array;
  moods: Uint8Array;
  themes: Uint8Array;
  year: Float32Array;
  energy: Float32Array;
  valence: Float32Array;
  standing: Float32Array;
  instrumental: Float32Array;
};

export function layOutSounds({ artists, tracks }: CatalogTables, vocabulary: Vocabulary): SoundColumns {
  const genreSets = new GenreSets(vocabulary);
  const moodNames = ["", ...vocabulary.all("mood").map(({ name }) => name)];
  const themeNames = ["", ...vocabulary.all("theme").map(({ name }) => name)];
  const start = new Uint32Array(artists.length + 1);
  const row = new Uint32Array(tracks.size);
  const genreSet = new Uint32Array(tracks.size);
  const moods = new Uint8Array(tracks.size * MOODS_PER_TRACK);
  const themes = new Uint8Array(tracks.size * THEMES_PER_TRACK);
  const numbered = (labels: string[], names: string[], most: number): number[] =>
    labels.slice(0, most).map((label) => Math.max(0, names.indexOf(label)));

  let at = 0;
  for (const entry of artists) {
    const ownSet = genreSets.idOf(entry.artist.genres);
    for (const own of entry.rows) {
      const labels = tracks.labels[own];
      row[at] = own;
      genreSet[at] = labels?.genres.length ? genreSets.idOf(labels.genres) : ownSet;
      if (labels?.moods.length) moods.set(numbered(labels.moods, moodNames, MOODS_PER_TRACK), at * MOODS_PER_TRACK);
      if (labels?.themes.length)
        themes.set(numbered(labels.themes, themeNames, THEMES_PER_TRACK), at * THEMES_PER_TRACK);
      at++;
    }
    start[entry.index + 1] = at;
  }
  const laidOut = (column: (typeof Column)[keyof typeof Column]): Float32Array =>
    new Float32Array(tracks.size).map((_zero, index) => tracks.get(row[index] ?? 0, column) ?? Number.NaN);
  return {
    ...{ genreSets, moodNames, themeNames, start, row, genreSet, moods, themes },
    popularity: Float32Array.from(artists, ({ artist }) => artist.popularity ?? Number.NaN),
    curated: Uint8Array.from(artists, ({ curated }) => Number(curated)),
    luck: Float32Array.from(artists, ({ artist }) => scatter(artist.id)),
    year: laidOut(Column.year),
    energy: laidOut(Column.energy),
    valence: laidOut(Column.valence),
    standing: laidOut(Column.standing),
    instrumental: laidOut(Column.instrumental),
  };
}
