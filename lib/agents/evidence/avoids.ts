import type { Wish } from "@/lib/contracts/wish";
import { within } from "@/lib/music/eras";
import { nameKey } from "@/lib/music/names";
import type { Track } from "@/lib/music/track";
import { parseTitle } from "@/lib/music/versions";
import type { Vocabulary } from "@/lib/music/vocabulary";

/** Null when the track's facts do not say. `credited` holds the name key of everyone on it. */
export type TrackTest = (track: Track, credited: ReadonlySet<string>) => boolean | null;

/** How near a track may come to the low energy or valence of an avoided mood. */
const MOOD_MARGIN = 0.12;

/** Tells whether a track is, or has, the avoided thing. */
export function avoidTest({ type, value, artist, years }: Wish, vocabulary: Vocabulary): TrackTest {
  const key = nameKey(value);
  const isTheirs = (credited: ReadonlySet<string>): boolean => artist === undefined || credited.has(nameKey(artist));
  switch (type) {
    case "artist":
      return (_track, credited) => credited.has(key);
    case "track":
      return (track, credited) => isTheirs(credited) && nameKey(parseTitle(track.title).song) === key;
    case "album":
      return ({ album }, credited) => isTheirs(credited) && album !== null && nameKey(parseTitle(album).song) === key;
    case "genre":
      return ({ genres }) => (genres.length === 0 ? null : genres.some((genre) => vocabulary.isKindOf(genre, value)));
    case "mood":
      return (track) => hasMood(track, value, vocabulary);
    case "era":
      return ({ year }) => (year === null ? null : years !== undefined && within(year, years));
    case "theme":
      return ({ themes }) => themes.includes(value);
    case "instrument":
      return ({ instruments }) =>
        instruments.some((own) => own === value || vocabulary.find(type, own)?.parents.includes(value));
    case "voice":
      if (value === "vocal") return ({ instrumental }) => (instrumental === null ? null : !instrumental);
      return ({ voice }) => voice === value || (voice === "mixed" && (value === "male" || value === "female"));
    case "place":
      return ({ country }) => country !== null && (vocabulary.find(type, value)?.countries.includes(country) ?? false);
    case "language":
      return ({ language, instrumental }) =>
        language === null ? (instrumental ? false : null) : language === vocabulary.find(type, value)?.code;
    case "quality":
    case "activity": {
      // No source lists these, so the genres and the mood that go with them stand in.
      const implied = vocabulary.find(type, value);
      return ({ genres, moods }) =>
        moods.some((mood) => mood === implied?.moods[0]) ||
        (type === "quality" &&
          genres.some((genre) => implied?.genres.some((other) => vocabulary.isKindOf(genre, other))));
    }
  }
}

function hasMood(track: Track, mood: string, vocabulary: Vocabulary): boolean {
  const term = vocabulary.find("mood", mood);
  const family = track.genres.flatMap((genre) => [...vocabulary.lineage(genre)]);
  const typical = family.flatMap(
    (genre) => vocabulary.find("genre", genre)?.moods.slice(0, track.moods.length > 0 ? 1 : undefined) ?? [],
  );
  const isAsExtreme = (level: number | null, implied: number | undefined): boolean =>
    level !== null &&
    implied !== undefined &&
    ((implied >= 0.75 && level >= implied) || (implied <= 0.2 && level <= implied + MOOD_MARGIN));
  const byNumbers =
    term?.family === "emotion" ? isAsExtreme(track.valence, term.valence) : isAsExtreme(track.energy, term?.energy);
  return track.moods.includes(mood) || typical.includes(mood) || byNumbers;
}
