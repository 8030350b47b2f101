import { LRUCache } from "lru-cache";
import { combineGenreScores, genreMatch, type Weights } from "@/lib/music/sound";
import type { Vocabulary } from "@/lib/music/vocabulary";

const WANTED_GENRES_KEPT = 1000;

/** Numbers each distinct list of genres, and scores them all at once by visiting only those that match. */
export class GenreSets {
  private readonly idsByKey = new Map<string, number>();
  private readonly sizes: number[] = [];
  private readonly setsByGenre = new Map<string, number[]>();
  private readonly relatives = new LRUCache<string, [genre: string, match: number][]>({
    max: WANTED_GENRES_KEPT,
    memoMethod: (wanted) =>
      [...this.setsByGenre.keys()]
        .map((genre): [string, number] => [genre, genreMatch(this.vocabulary, genre, wanted)])
        .filter(([, match]) => match > 0),
  });

  constructor(private readonly vocabulary: Vocabulary) {}

  idOf(genres: readonly string[]): number {
    const key = genres.join("|");
    const known = this.idsByKey.get(key);
    if (known !== undefined) return known;
    const id = this.sizes.push(genres.length) - 1;
    this.idsByKey.set(key, id);
    for (const genre of genres) {
      const sets = this.setsByGenre.get(genre) ?? [];
      sets.push(id);
      this.setsByGenre.set(genre, sets);
    }
    return id;
  }

  /** What `genreScorer` would give each set, by id. */
  scores(wanted: Weights): Float32Array {
    const matches = new Map<string, number>();
    for (const [name, weight] of wanted) {
      for (const [genre, match] of this.relatives.memo(name))
        matches.set(genre, Math.max(matches.get(genre) ?? 0, weight * match));
    }
    const best = new Float32Array(this.sizes.length);
    const totals = new Float32Array(this.sizes.length);
    for (const [genre, match] of matches) {
      for (const id of this.setsByGenre.get(genre) ?? []) {
        best[id] = Math.max(best[id] ?? 0, match);
        totals[id] = (totals[id] ?? 0) + match;
      }
    }
    for (let id = 0; id < best.length; id++)
      best[id] = combineGenreScores(best[id] ?? 0, totals[id] ?? 0, this.sizes[id] ?? 0);
    return best;
  }
}
