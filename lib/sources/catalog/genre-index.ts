import { append } from "@/lib/music/multimap";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { ArtistEntry } from "./tables";

/** A genre that an artist has only as the parent of another counts for this much. */
const INHERITED = 0.4;

/** Finds artists who share genres, counting a rare genre for more than a common one. */
export class GenreIndex {
  /** The artists that have each genre by name, and those that have it only as an ancestor. */
  private readonly own = new Map<string, number[]>();
  private readonly inherited = new Map<string, number[]>();
  private readonly lengths: Float32Array;

  constructor(
    artists: readonly ArtistEntry[],
    private readonly vocabulary: Vocabulary,
  ) {
    for (const { index, artist, tags } of artists) {
      for (const [genre, weight] of this.expand([...artist.genres, ...tags]))
        append(weight === 1 ? this.own : this.inherited, genre, index);
    }
    this.lengths = new Float32Array(artists.length);
    const squares = new Float64Array(artists.length);
    for (const genre of new Set([...this.own.keys(), ...this.inherited.keys()])) {
      const square = this.rarity(genre) ** 2;
      addTo(squares, this.own.get(genre), square);
      addTo(squares, this.inherited.get(genre), square * INHERITED ** 2);
    }
    this.lengths.set(squares.map(Math.sqrt));
  }

  /** The cosine between these genres and each artist's, by artist index. */
  likeness(genres: readonly string[]): Float64Array {
    const scores = new Float64Array(this.lengths.length);
    const wanted = [...this.expand(genres)].filter(([genre]) => this.countOf(genre) > 0);
    const length = Math.hypot(...wanted.map(([genre, weight]) => weight * this.rarity(genre)));
    for (const [genre, weight] of wanted) {
      const factor = (weight * this.rarity(genre) ** 2) / length;
      addTo(scores, this.own.get(genre), factor);
      addTo(scores, this.inherited.get(genre), factor * INHERITED);
    }
    for (let entry = 0; entry < scores.length; entry++)
      scores[entry] = (scores[entry] ?? 0) / (this.lengths[entry] || 1);
    return scores;
  }

  private countOf(genre: string): number {
    return (this.own.get(genre)?.length ?? 0) + (this.inherited.get(genre)?.length ?? 0);
  }

  private rarity(genre: string): number {
    return Math.log(1 + this.lengths.length / (1 + this.countOf(genre)));
  }

  private expand(genres: readonly string[]): Map<string, number> {
    const weights = new Map<string, number>();
    for (const genre of genres) for (const broader of this.vocabulary.lineage(genre)) weights.set(broader, INHERITED);
    for (const genre of genres) weights.set(genre, 1);
    return weights;
  }
}

function addTo(sums: Float64Array, artists: readonly number[] | undefined, amount: number): void {
  for (const entry of artists ?? []) sums[entry] = (sums[entry] ?? 0) + amount;
}
