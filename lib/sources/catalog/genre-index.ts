import type { Vocabulary } from "@/lib/music/vocabulary";
import type { Act } from "./shelf";

/** A genre that an artist has only as the parent of another counts for this much. */
const INHERITED = 0.4;

/** Finds artists who share genres, counting a rare genre for more than a common one. */
export class GenreIndex {
  private readonly postings = new Map<string, { acts: number[]; weights: number[] }>();
  private readonly lengths: Float32Array;

  constructor(
    acts: readonly Act[],
    private readonly vocabulary: Vocabulary,
  ) {
    for (const act of acts) {
      for (const [genre, weight] of this.expand([...act.artist.genres, ...act.tags])) {
        const posting = this.postings.get(genre) ?? { acts: [], weights: [] };
        posting.acts.push(act.index);
        posting.weights.push(weight);
        this.postings.set(genre, posting);
      }
    }
    this.lengths = new Float32Array(acts.length);
    for (const [genre, posting] of this.postings) {
      const rarity = this.rarity(genre);
      posting.acts.forEach((act, at) => {
        this.lengths[act] = Math.hypot(this.lengths[act] ?? 0, (posting.weights[at] ?? 0) * rarity);
      });
    }
  }

  /** The cosine between these genres and each act's, by act index. */
  likeness(genres: readonly string[]): Float32Array {
    const scores = new Float32Array(this.lengths.length);
    const wanted = [...this.expand(genres)].filter(([genre]) => this.postings.has(genre));
    const length = Math.hypot(...wanted.map(([genre, weight]) => weight * this.rarity(genre)));
    for (const [genre, weight] of wanted) {
      const posting = this.postings.get(genre);
      const factor = (weight * this.rarity(genre) ** 2) / length;
      posting?.acts.forEach((act, at) => {
        scores[act] = (scores[act] ?? 0) + (factor * (posting.weights[at] ?? 0)) / (this.lengths[act] ?? 1);
      });
    }
    return scores;
  }

  private rarity(genre: string): number {
    return Math.log(1 + this.lengths.length / (1 + (this.postings.get(genre)?.acts.length ?? 0)));
  }

  private expand(genres: readonly string[]): Map<string, number> {
    const inherited = genres.flatMap((genre) => [...this.vocabulary.lineage(genre)]);
    return new Map([
      ...inherited.map((genre) => [genre, INHERITED] as const),
      ...genres.map((genre) => [genre, 1] as const),
    ]);
  }
}
