export type Scored<T> = { item: T; score: number };

/** Keeps the highest-scoring few of a long scan without sorting it. Of two equals the earlier wins. */
export class BestOf<T> {
  /** The score that a newcomer has to beat. */
  bar = Number.NEGATIVE_INFINITY;
  private readonly entries: Scored<T>[] = [];

  constructor(private readonly size: number) {}

  offer(item: T, score: number): void {
    if (score <= this.bar) return;
    const place = this.entries.findLastIndex((entry) => entry.score >= score) + 1;
    this.entries.splice(place, 0, { item, score });
    if (this.entries.length > this.size) this.entries.pop();
    if (this.entries.length === this.size) this.bar = this.entries.at(-1)?.score ?? this.bar;
  }

  /** Best first. */
  ranked(): readonly Scored<T>[] {
    return this.entries;
  }
}
