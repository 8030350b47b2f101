import { combineGenreScores, genreMatch, type Weights } from "@/lib/music/sound";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { append } from "./multimap";

/** Numbers each distinct list of genres, and scores them all at once by visiting only those that match. */
export class GenreSets {
  private readonly idsByKey = new Map<string, number>();
  private readonly sizes: number[] = [];
  private readonly setsByGenre = new Map<string, number[]>();
  /** The genres that are a kind of the key, or call it a neighbour. */
  private readonly relatives = new Map<string, string[]>();
  /** The searches of one turn mostly want the same genres. */
  private readonly scored = new WeakMap<Weights, Float32Array>();

  constructor(private readonly vocabulary: Vocabulary) {}

  idOf(genres: readonly string[]): number {
    const key = genres.join("|");
    const known = this.idsByKey.get(key);
    if (known !== undefined) return known;
    const id = this.sizes.push(genres.length) - 1;
    this.idsByKey.set(key, id);
    for (const genre of genres) {
      if (!this.setsByGenre.has(genre)) this.introduce(genre);
      append(this.setsByGenre, genre, id);
    }
    return id;
  }

  /** What `genreScorer` would give each set, by id. */
  scores(wanted: Weights): Float32Array {
    const scores = this.scored.get(wanted) ?? this.score(wanted);
    this.scored.set(wanted, scores);
    return scores;
  }

  private introduce(genre: string): void {
    const near = this.vocabulary.find("genre", genre)?.near ?? [];
    for (const other of [...this.vocabulary.lineage(genre), ...near]) append(this.relatives, other, genre);
  }

  private score(wanted: Weights): Float32Array {
    const best = new Float32Array(this.sizes.length);
    if (wanted.size === 0) return best;
    const totals = new Float32Array(this.sizes.length);
    for (const [genre, match] of this.matches(wanted)) {
      for (const id of this.setsByGenre.get(genre) ?? []) {
        best[id] = Math.max(best[id] ?? 0, match);
        totals[id] = (totals[id] ?? 0) + match;
      }
    }
    for (let id = 0; id < best.length; id++)
      best[id] = combineGenreScores(best[id] ?? 0, totals[id] ?? 0, this.sizes[id] ?? 0);
    return best;
  }

  private matches(wanted: Weights): Map<string, number> {
    const matches = new Map<string, number>();
    for (const [name, weight] of wanted) {
      const { near = [], parents = [] } = this.vocabulary.find("genre", name) ?? {};
      for (const genre of [name, ...near, ...parents, ...(this.relatives.get(name) ?? [])])
        matches.set(genre, Math.max(matches.get(genre) ?? 0, weight * genreMatch(this.vocabulary, genre, name)));
    }
    return matches;
  }
}
