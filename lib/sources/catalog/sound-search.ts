import { within } from "@/lib/music/eras";
import { memoise } from "@/lib/music/memoise";
import { nearness, scatter } from "@/lib/music/numbers";
import { genreScorer, moodScorer, themeScorer } from "@/lib/music/sound";
import type { Track } from "@/lib/music/track";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { SoundQuery } from "../source";
import { BestOf } from "./best-of";
import type { Act, Shelf } from "./shelf";
import { Field, type Labels } from "./track-table";

/** A first sieve only: the advocates weigh what it lets through. */
const WEIGHT = {
  genre: 1,
  blend: 0.9,
  mood: 0.6,
  theme: 1,
  energy: 0.45,
  valence: 0.2,
  year: 0.2,
  origin: 1.2,
  instrument: 0.6,
  popularity: 0.35,
  standing: 0.12,
  curated: 0.12,
  chance: 0.15,
};

/** The tracks that best answer a sound, one for each artist. */
export function searchBySound(shelf: Shelf, vocabulary: Vocabulary, query: SoundQuery): Track[] {
  const scoreGenres = genresScorer(vocabulary, query);
  const scoreLabels = labelsScorer(vocabulary, query);
  const mostFromTrack = trackScoreCeiling(query);
  const best = new BestOf<Track>(query.limit);

  for (const act of shelf.acts) {
    const actScore = scoreAct(act, query);
    const genreScore = scoreGenres(act.artist.genres);
    // Only starter tracks can have genres of their own that outscore their artist's.
    if (!act.curated && actScore + genreScore + mostFromTrack <= best.bar) continue;

    const contenders: { row: number; score: number }[] = [];
    for (const row of act.rows) {
      const labels = shelf.tracks.labels[row];
      if (!labels || !passes(shelf, row, query)) continue;
      const ownGenres = labels.genres.length > 0 ? scoreGenres(labels.genres) : genreScore;
      const score = actScore + ownGenres + scoreLabels(labels) + scoreNumbers(shelf, row, query);
      if (score > best.bar) contenders.push({ row, score });
    }
    for (const { row, score } of contenders.sort((a, b) => b.score - a.score)) {
      const track = shelf.trackAt(row);
      if (!query.accepts(track)) continue;
      best.offer(track, score);
      break;
    }
  }
  return best.ranked().map(({ item }) => item);
}

function passes({ tracks }: Shelf, row: number, query: SoundQuery): boolean {
  if (query.instrumental !== null && tracks.flag(row, Field.instrumental) !== query.instrumental) return false;
  if (query.years.length === 0) return true;
  const year = tracks.get(row, Field.year);
  return year !== null && query.years.some((years) => within(year, years));
}

function scoreAct({ artist, curated, voice, language, instruments }: Act, query: SoundQuery): number {
  const origins =
    Number(artist.country !== null && query.countries.includes(artist.country)) +
    Number(language !== null && query.languages.includes(language)) +
    Number(voice !== null && voice === query.voice);
  return (
    WEIGHT.origin * origins +
    WEIGHT.instrument * Number(instruments.some((instrument) => query.instruments.includes(instrument))) +
    WEIGHT.popularity * (artist.popularity === null ? 0.4 : nearness(artist.popularity, query.popularity, 0.5)) +
    WEIGHT.curated * Number(curated) +
    WEIGHT.chance * scatter(query.seed + artist.id)
  );
}

function genresScorer(vocabulary: Vocabulary, query: SoundQuery): (genres: readonly string[]) => number {
  const genre = genreScorer(vocabulary, query.genres);
  const blend = genreScorer(vocabulary, query.blends);
  return (genres) => WEIGHT.genre * genre(genres) + (query.blends.size > 0 ? WEIGHT.blend * blend(genres) : 0);
}

function labelsScorer(vocabulary: Vocabulary, query: SoundQuery): (labels: Labels) => number {
  const mood = moodScorer(vocabulary, query.moods);
  const theme = themeScorer(query.themes);
  return memoise((labels: Labels) => WEIGHT.mood * mood(labels.moods) + WEIGHT.theme * theme(labels.themes));
}

function scoreNumbers({ tracks }: Shelf, row: number, query: SoundQuery): number {
  const near = (value: number | null, wanted: number | null, range: number): number =>
    value === null || wanted === null ? 0 : nearness(value, wanted, range);
  return (
    WEIGHT.energy * near(tracks.get(row, Field.energy), query.energy, 0.5) +
    WEIGHT.valence * near(tracks.get(row, Field.valence), query.valence, 0.6) +
    WEIGHT.year * near(tracks.get(row, Field.year), query.aroundYear, 25) +
    WEIGHT.standing * (tracks.get(row, Field.standing) ?? 0.5)
  );
}

/** The most that an imported track, which has no moods, can add to its artist's score. */
function trackScoreCeiling(query: SoundQuery): number {
  return (
    WEIGHT.standing +
    (query.themes.size > 0 ? WEIGHT.theme : 0) +
    (query.energy === null ? 0 : WEIGHT.energy) +
    (query.valence === null ? 0 : WEIGHT.valence) +
    (query.aroundYear === null ? 0 : WEIGHT.year)
  );
}
