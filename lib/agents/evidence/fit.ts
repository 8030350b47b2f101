import type { Brief } from "@/lib/contracts/brief";
import { wished } from "@/lib/memory/brief";
import { clamp, mean, nearness } from "@/lib/music/numbers";
import { genreScorer, moodScorer, themeScorer, type Weights } from "@/lib/music/sound";
import type { Track } from "@/lib/music/track";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { type Target, termsOf } from "./target";

/** One side of a request: how much it matters, and how well a track answers it from 0 to 1. */
type Side = [importance: number, score: (track: Track) => number];

/** An unknown level is neither a match nor a clash. */
const UNKNOWN = 0.35;
/** Moods that are only typical of a track's genres count for this much. */
const TYPICAL_MOODS = 0.45;
const PENALTY = { clash: 0.2, less: 0.35 };
const NOTHING_ASKED = 0.6;
/** Genres are listed surest first, and an import can add a long tail of loose ones. */
const MAIN_GENRES = 5;

/** How well a track answers the wishes as a whole, from 0 to 1. */
export function fitScorer(brief: Brief, target: Target, vocabulary: Vocabulary): (track: Track) => number {
  const sides = sidesOf(brief, target, vocabulary).filter(([importance]) => importance > 0);
  const total = sides.reduce((sum, [importance]) => sum + importance, 0);
  const clashes = termsOf(brief, vocabulary, "activity").flatMap((term) => term.clashes);
  const unwanted = brief.constraints.avoids.flatMap(({ type, value }) =>
    type === "mood" ? (vocabulary.find(type, value)?.near ?? []) : [],
  );
  const hasTooMuch = (track: Track): boolean =>
    brief.dials.less.some(
      ({ value }) =>
        track.moods.some((mood) => vocabulary.moodAffinity(mood, value) > 0) ||
        track.genres.some((genre) => vocabulary.isKindOf(genre, value)),
    );

  return (track) => {
    const answered =
      total === 0
        ? NOTHING_ASKED
        : sides.reduce((sum, [importance, score]) => sum + importance * score(track), 0) / total;
    const jars = track.moods.some(
      (mood) => (clashes.includes(mood) || unwanted.includes(mood)) && !target.moods.has(mood),
    );
    return clamp(answered - (jars ? PENALTY.clash : 0) - (hasTooMuch(track) ? PENALTY.less : 0));
  };
}

function sidesOf(brief: Brief, target: Target, vocabulary: Vocabulary): Side[] {
  const genres = genreScorer(vocabulary, target.genres);
  const blends = genreScorer(vocabulary, target.blends);
  const moods = moodScorer(vocabulary, target.moods);
  const themes = themeScorer(target.themes);
  const asked = wished(brief, "genre", "want");
  const typicalMoods = (track: Track): string[] =>
    track.genres.flatMap((genre) => vocabulary.find("genre", genre)?.moods ?? []);
  const near = (value: number | null, wanted: number | null, range: number): number =>
    value === null || wanted === null ? UNKNOWN : nearness(value, wanted, range);
  const covers = (track: Track, genre: string): number =>
    Number(track.genres.some((own) => vocabulary.isKindOf(own, genre)));

  return [
    [top(target.genres), (track) => genres(track.genres) / top(target.genres)],
    [asked.length > 1 ? 0.6 : 0, (track) => mean(asked.map((genre) => covers(track, genre))) ?? 0],
    [
      asked.length > 0 ? 0.35 : 0,
      (track) => Number(track.genres.slice(0, MAIN_GENRES).some((own) => asked.includes(own))),
    ],
    [top(target.blends), (track) => blends(track.genres)],
    [
      top(target.moods),
      (track) => (track.moods.length > 0 ? moods(track.moods) : TYPICAL_MOODS * moods(typicalMoods(track))),
    ],
    [top(target.themes), (track) => themes(track.themes) / top(target.themes)],
    [target.energy === null ? 0 : target.energyStrength, (track) => near(track.energy, target.energy, 0.5)],
    [
      target.valence === null ? 0 : brief.dials.valence === null ? 0.25 : 1,
      (track) => near(track.valence, target.valence, 0.6),
    ],
    [
      target.aroundYear === null ? 0 : brief.dials.likeness?.aspects.includes("era") ? 1 : 0.25,
      (track) => near(track.year, target.aroundYear, 25),
    ],
    [
      target.instruments.length > 0 ? 0.7 : 0,
      (track) => Number(track.instruments.some((own) => target.instruments.includes(own))),
    ],
    [
      target.voice === null ? 0 : 0.6,
      (track) => (track.voice === target.voice ? 1 : track.voice === "mixed" ? 0.4 : 0),
    ],
    [target.prefersInstrumental ? 0.9 : 0, (track) => Number(track.instrumental === true)],
  ];
}

function top(weights: Weights): number {
  return weights.values().next().value ?? 0;
}
