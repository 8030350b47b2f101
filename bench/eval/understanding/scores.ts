export type Row = { measure: string; value: number; target: string; n: number };

/** Counts of what was rightly found, all that was found, and all that should have been. */
export class Tally {
  right = 0;
  found = 0;
  wanted = 0;

  /** Matches one to one. */
  add<Found, Wanted>(
    found: readonly Found[],
    wanted: readonly Wanted[],
    agree: (a: Found, b: Wanted) => boolean,
  ): void {
    const open = [...wanted];
    for (const item of found) {
      const index = open.findIndex((other) => agree(item, other));
      if (index >= 0) open.splice(index, 1);
    }
    this.right += wanted.length - open.length;
    this.found += found.length;
    this.wanted += wanted.length;
  }

  get precision(): number {
    return this.right / (this.found || 1);
  }

  get recall(): number {
    return this.right / (this.wanted || 1);
  }

  get f1(): number {
    return (2 * this.right) / (this.found + this.wanted || 1);
  }
}
