/** Keeps the highest-scoring few of a long scan without sorting it. */
export class BestOf<T> {
  private readonly entries: { item: T; score: number }[] = [];

  constructor(private readonly size: number) {}

  /** The score that a newcomer has to beat. */
  private bar = Number.NEGATIVE_INFINITY;

  offer(item: T, score: number): void {
    if (score <= this.bar) return;
    const place = this.entries.findLastIndex((entry) => entry.score >= score) + 1;
    this.entries.splice(place, 0, { item, score });
    if (this.entries.length > this.size) this.entries.pop();
    this.bar = this.entries[this.size - 1]?.score ?? this.bar;
  }

  /** Best first. */
  ranked(): readonly { item: T; score: number }[] {
    return this.entries;
  }
}
