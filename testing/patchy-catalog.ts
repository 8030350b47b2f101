import fc from "fast-check";
import { act, imported, smallCatalog } from "./small-catalog";

export const GENRES = ["jazz", "punk", "techno", "reggae"];
export const COUNTRIES: Record<string, string> = { france: "FR", japan: "JP", brazil: "BR", niger: "NE" };
export const LANGUAGES: Record<string, string> = { french: "fr", english: "en" };

const FIRST_NAMES = ["Valdor", "Quenby", "Marnix", "Ottoline", "Brisco", "Zelphine"];
const LAST_NAMES = ["Karsk", "Umbrel", "Tovash", "Dreel"];
const TITLES = ["Alvara", "Benzo", "Corlin", "Dovetta", "Ekko", "Farrago"];
export const ARTISTS = LAST_NAMES.flatMap((last) => FIRST_NAMES.map((first) => `${first} ${last}`));

const nth = <T>(list: T[], place: number): T => list[place % list.length] as T;

/** About one value in four is unknown. */
const patchy = <T>(...values: T[]) => fc.option(fc.constantFrom(...values), { freq: 4 });

const song = fc.record({
  year: patchy(1965, 1969, 1970, 1974, 1979, 1980, 1986, 1994, 1999, 2012),
  energy: fc.integer({ min: 1, max: 5 }),
  mood: fc.constantFrom("happy", "sad"),
  theme: fc.constantFrom("love", "rain", "", ""),
  isInstrumental: fc.constantFrom(true, false, false, false, false),
  explicit: patchy(true, false, false),
  guest: fc.oneof(fc.constant(null), fc.constant(null), fc.constantFrom(...ARTISTS)),
  seconds: patchy(75, 119, 121, 180, 240, 301, 420),
  bpm: patchy(70, 100, 120, 150, 168, 171, 180),
});

const artist = fc.record({
  country: patchy("FR", "JP", "BR"),
  language: patchy("fr", "en"),
  voice: patchy("female" as const, "male" as const, "mixed" as const),
  fame: fc.integer({ min: 1, max: 5 }),
  instruments: fc.subarray(["piano"]),
  songs: fc.array(song, { minLength: TITLES.length, maxLength: TITLES.length }),
});

const artists = fc.sample(fc.noBias(artist), { seed: 1, numRuns: ARTISTS.length }).map((facts, number) => ({
  ...facts,
  name: nth(ARTISTS, number),
  genre: nth(GENRES, number),
  // The others are known from an imported file alone, which has no origins, voices or moods.
  isDescribed: number < 16,
  songs: facts.songs.map((own, place) => ({
    ...own,
    title: `${TITLES[place]} ${nth(FIRST_NAMES, number).slice(0, 3)}${"aeio"[Math.floor(number / FIRST_NAMES.length)]}x`,
    guests: own.guest && own.guest !== ARTISTS[number] ? [own.guest] : [],
  })),
}));

export const SONGS = artists.flatMap(({ name, songs }) => songs.map(({ title }) => ({ title, artist: name })));

const acts = artists
  .filter(({ isDescribed }) => isDescribed)
  .map(({ name, genre, country, language, voice, fame, instruments, songs }, number, all) => {
    const lines = songs.map(({ title, year, energy, mood, theme, isInstrumental, explicit, guests }) => {
      const notes = [isInstrumental && "instrumental", !isInstrumental && explicit && "explicit"];
      const marks = [...notes, ...guests.map((guest) => `with ${guest}`)].filter(Boolean).join("; ");
      return [title, year, "", energy, mood, theme, marks].join(" | ");
    });
    const kin = [4, 8, 1].map((distance) => nth(all, number + distance).name);
    const known = { country: country ?? undefined, language: language ?? undefined, voice: voice ?? undefined };
    return act(name, lines, { ...known, genres: [genre], fame, instruments, kin });
  });

const imports = artists.flatMap(({ name, genre, fame, isDescribed, songs }) =>
  songs.map(({ title, year, energy, explicit, guests, seconds, bpm, isInstrumental }) =>
    imported(name, title, {
      credits: [name, ...guests],
      year,
      bpm,
      durationMs: seconds && seconds * 1000,
      explicit: !isInstrumental && explicit,
      artistGenres: [genre],
      ...(isDescribed ? {} : { energy: energy === 3 ? null : energy / 5 - 0.1, artistPopularity: fame / 6 }),
    }),
  ),
);

/** Invented artists, with gaps in every fact that a listener can set a limit on. */
export const patchyCatalog = await smallCatalog(acts, imports);
