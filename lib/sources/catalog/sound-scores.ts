import { scatter } from "@/lib/music/numbers";
import { moodScorer } from "@/lib/music/sound";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { SoundQuery } from "../source";
import { BestOf, type Scored } from "./best-of";
import { MOODS_PER_TRACK, type SoundColumns, THEMES_PER_TRACK } from "./sound-columns";
import type { ArtistEntry } from "./tables";

/** A first sieve only: the advocates weigh what it lets through. */
const WEIGHT = {
  genre: 1,
  blend: 0.9,
  mood: 0.6,
  theme: 1,
  energy: 0.45,
  valence: 0.2,
  year: 0.2,
  origin: 2,
  /** Among the few artists of an origin, a fitting mood would otherwise outbid a seed's genre. */
  genreWithinOrigin: 1.8,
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
/** Spreads the artists' fixed luck into a different order for each seed. */
const SHUFFLE = 997;

/** Scores tracks by their place in the columns. It allocates nothing per track, since it runs over all of them. */
export class SoundScores {
  private readonly genres: Float32Array;
  private readonly blends: Float32Array;
  private readonly moods: Float32Array;
  private readonly themes: Float32Array;
  /** The most that a track's numbers can add to the score of its labels. */
  private readonly headroom: number;
  private readonly shuffle: number;
  private readonly asksOrigin: boolean;
  private readonly asksGenre: boolean;
  private readonly genreWeight: number;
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
    const mood = moodScorer(vocabulary, query.moods);
    this.genres = columns.genreSets.scores(query.genres);
    this.blends = columns.genreSets.scores(query.blends);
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
    this.asksGenre = strongest === 1;
    this.genreWeight = this.asksOrigin && strongest >= FIRM_GENRE ? WEIGHT.genreWithinOrigin : WEIGHT.genre;
    this.needsGenre = this.asksGenre || (strongest >= FIRM_GENRE && !hasOtherLimits);
    this.wanted = {
      energy: query.energy ?? Number.NaN,
      valence: query.valence ?? Number.NaN,
      year: query.aroundYear ?? Number.NaN,
    };
    this.headroom =
      WEIGHT.standing +
      (query.energy === null ? 0 : WEIGHT.energy) +
      (query.valence === null ? 0 : WEIGHT.valence) +
      (query.aroundYear === null ? 0 : WEIGHT.year);
  }

  /** The artists with the best tracks, each with the score of its best. */
  bestArtists(artists: readonly ArtistEntry[], count: number): readonly Scored<number>[] {
    const { start } = this.columns;
    const best = new BestOf<number>(count);
    for (let entry = 0; entry < artists.length; entry++) {
      if (this.isHopeless(entry)) continue;
      const own = this.ofArtist(entry, artists);
      let top = Number.NEGATIVE_INFINITY;
      for (let at = start[entry] ?? 0, end = start[entry + 1] ?? 0; at < end; at++) {
        // Most tracks fall short on their labels alone.
        if (own + this.ofLabels(at) + this.headroom > best.bar) top = Math.max(top, this.ofTrack(at));
      }
      if (top + own > best.bar) best.offer(entry, top + own);
    }
    return best.ranked();
  }

  ofArtist(index: number, artists: readonly ArtistEntry[]): number {
    const { popularity, curated, luck } = this.columns;
    const entry = this.asksOrigin && curated[index] ? artists[index] : undefined;
    const draw = (luck[index] ?? 0) * this.shuffle;
    return (
      WEIGHT.popularity * near(popularity[index] ?? Number.NaN, this.query.popularity, RANGE.popularity) +
      WEIGHT.curated * (curated[index] ?? 0) +
      WEIGHT.chance * (draw - Math.floor(draw)) +
      (entry ? this.ofOrigin(entry) : 0)
    );
  }

  /** Minus infinity for a track outside the wanted genres, years or vocals. */
  ofTrack(at: number): number {
    const { columns, wanted } = this;
    if (!this.passes(at)) return Number.NEGATIVE_INFINITY;
    return (
      this.ofLabels(at) +
      WEIGHT.energy * near(columns.energy[at] ?? Number.NaN, wanted.energy, RANGE.energy) +
      WEIGHT.valence * near(columns.valence[at] ?? Number.NaN, wanted.valence, RANGE.valence) +
      WEIGHT.year * near(columns.year[at] ?? Number.NaN, wanted.year, RANGE.year) +
      WEIGHT.standing * (columns.standing[at] || 0.5)
    );
  }

  /** An imported artist has nothing but its genres to recommend it, so it is passed over when they miss. */
  private isHopeless(entry: number): boolean {
    const { curated, start } = this.columns;
    return !curated[entry] && this.query.genres.size > 0 && this.ofGenres(start[entry] ?? 0) === 0;
  }

  private ofGenres(at: number): number {
    const set = this.columns.genreSet[at] ?? 0;
    return WEIGHT.genre * (this.genres[set] ?? 0) + WEIGHT.blend * (this.blends[set] ?? 0);
  }

  private ofLabels(at: number): number {
    const { genreSet, moods, themes } = this.columns;
    const genre = this.genres[genreSet[at] ?? 0] ?? 0;
    let colour = WEIGHT.blend * (this.blends[genreSet[at] ?? 0] ?? 0);
    if (genre === 0 && (this.asksGenre || (this.needsGenre && colour === 0))) return Number.NEGATIVE_INFINITY;
    for (let slot = 0; slot < MOODS_PER_TRACK; slot++)
      colour += this.moods[moods[at * MOODS_PER_TRACK + slot] ?? 0] ?? 0;
    // Neither a touch of rock nor a happy mood may stand in for the free jazz that was asked for.
    let score = this.genreWeight * genre + colour * (this.asksGenre ? genre : 1);
    for (let slot = 0; slot < THEMES_PER_TRACK; slot++)
      score += this.themes[themes[at * THEMES_PER_TRACK + slot] ?? 0] ?? 0;
    return score;
  }

  private passes(at: number): boolean {
    const { instrumental, years } = this.query;
    if (instrumental !== null && this.columns.instrumental[at] !== Number(instrumental)) return false;
    const year = this.columns.year[at] ?? Number.NaN;
    for (const { from, to } of years) if (year >= from && year <= to) return true;
    return years.length === 0;
  }

  private ofOrigin({ artist, voice, language, instruments }: ArtistEntry): number {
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
function near(value: number, wanted: number, range: number): number {
  const closeness = 1 - Math.abs(value - wanted) / range;
  return Number.isNaN(closeness) ? 0 : Math.max(0, closeness);
}
