import { scatter } from "@/lib/music/numbers";
import { moodScorer } from "@/lib/music/sound";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { SoundQuery } from "../source";
import type { Act } from "./shelf";
import { MOODS_PER_TRACK, type SoundColumns, THEMES_PER_TRACK } from "./sound-columns";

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
/** Being from the very place, as a share of being from its country. */
const LOCAL = 0.3;
/** A seed's or an activity's genres weigh at least this much; those that a mood implies, less. */
const FIRM_GENRE = 0.45;
const RANGE = { energy: 0.5, valence: 0.6, year: 25, popularity: 0.5 };
/** Spreads the acts' fixed luck into a different order for each seed. */
const SHUFFLE = 997;

/** Scores tracks by their place in the columns. It allocates nothing per track, since it runs over all of them. */
export class SoundScores {
  private readonly genres: Float32Array;
  private readonly moods: Float32Array;
  private readonly themes: Float32Array;
  private readonly shuffle: number;
  private readonly asksOrigin: boolean;
  /** Only the genre narrows this search, or it was asked for outright, so a track outside it is not worth scoring. */
  private readonly needsGenre: boolean;
  /** The names of the wanted places. An artist's city shows only in their description. */
  private readonly placeNames: string[];
  private readonly wanted: { energy: number; valence: number; year: number };

  constructor(
    private readonly columns: SoundColumns,
    private readonly query: SoundQuery,
    vocabulary: Vocabulary,
  ) {
    const blends = columns.genreSets.scores(query.blends);
    const mood = moodScorer(vocabulary, query.moods);
    this.genres = columns.genreSets
      .scores(query.genres)
      .map((score, id) => WEIGHT.genre * score + WEIGHT.blend * (blends[id] ?? 0));
    this.moods = Float32Array.from(columns.moodNames, (name) => WEIGHT.mood * mood([name]));
    this.themes = Float32Array.from(columns.themeNames, (name) => WEIGHT.theme * (query.themes.get(name) ?? 0));
    this.shuffle = SHUFFLE * (1 + scatter(query.seed));
    this.asksOrigin =
      query.voice !== null || query.countries.length + query.languages.length + query.instruments.length > 0;
    this.placeNames = query.words
      .flatMap((word) => vocabulary.find("place", word) ?? [])
      .flatMap(({ name, aliases }) => [name, ...aliases]);
    const strongest = Math.max(0, ...query.genres.values());
    const hasOtherLimits = this.asksOrigin || query.years.length > 0 || [...query.themes.values()].includes(1);
    this.needsGenre = strongest === 1 || (strongest >= FIRM_GENRE && !hasOtherLimits);
    this.wanted = {
      energy: query.energy ?? Number.NaN,
      valence: query.valence ?? Number.NaN,
      year: query.aroundYear ?? Number.NaN,
    };
  }

  /** An imported act has nothing but its genres to recommend it, so it is passed over when they miss. */
  isHopeless(act: number): boolean {
    const { curated, genreSet, start } = this.columns;
    return !curated[act] && this.query.genres.size > 0 && this.genres[genreSet[start[act] ?? 0] ?? 0] === 0;
  }

  ofAct(index: number, acts: readonly Act[]): number {
    const { popularity, curated, luck } = this.columns;
    const act = this.asksOrigin && curated[index] ? acts[index] : undefined;
    return (
      WEIGHT.popularity * near(popularity[index], this.query.popularity, RANGE.popularity) +
      WEIGHT.curated * (curated[index] ?? 0) +
      WEIGHT.chance * (((luck[index] ?? 0) * this.shuffle) % 1) +
      (act ? this.ofOrigin(act) : 0)
    );
  }

  /** Minus infinity for a track outside the wanted genres, years or vocals. */
  ofTrack(at: number): number {
    const { columns, wanted } = this;
    let score = this.genres[columns.genreSet[at] ?? 0] ?? 0;
    if ((score === 0 && this.needsGenre) || !this.passes(at)) return Number.NEGATIVE_INFINITY;
    for (let slot = 0; slot < MOODS_PER_TRACK; slot++)
      score += this.moods[columns.moods[at * MOODS_PER_TRACK + slot] ?? 0] ?? 0;
    for (let slot = 0; slot < THEMES_PER_TRACK; slot++)
      score += this.themes[columns.themes[at * THEMES_PER_TRACK + slot] ?? 0] ?? 0;
    return (
      score +
      WEIGHT.energy * near(columns.energy[at], wanted.energy, RANGE.energy) +
      WEIGHT.valence * near(columns.valence[at], wanted.valence, RANGE.valence) +
      WEIGHT.year * near(columns.year[at], wanted.year, RANGE.year) +
      WEIGHT.standing * (columns.standing[at] || 0.5)
    );
  }

  private passes(at: number): boolean {
    const { instrumental, years } = this.query;
    if (instrumental !== null && this.columns.instrumental[at] !== Number(instrumental)) return false;
    const year = this.columns.year[at] ?? Number.NaN;
    for (const { from, to } of years) if (year >= from && year <= to) return true;
    return years.length === 0;
  }

  private ofOrigin({ artist, voice, language, instruments }: Act): number {
    const { query } = this;
    const isCompatriot = artist.country !== null && query.countries.includes(artist.country);
    const description = isCompatriot ? `${artist.sound} ${artist.genres}`.toLowerCase() : "";
    const origins =
      Number(isCompatriot) +
      LOCAL * Number(this.placeNames.some((name) => name.length > 3 && description.includes(name))) +
      Number(language !== null && query.languages.includes(language)) +
      Number(voice !== null && voice === query.voice);
    return (
      WEIGHT.origin * origins + WEIGHT.instrument * Number(instruments.some((own) => query.instruments.includes(own)))
    );
  }
}

/** Zero when either is NaN. */
function near(value: number | undefined, wanted: number, range: number): number {
  const closeness = 1 - Math.abs((value ?? Number.NaN) - wanted) / range;
  return Number.isNaN(closeness) ? 0 : Math.max(0, closeness);
}
