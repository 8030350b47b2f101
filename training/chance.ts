import { scatter } from "@/lib/music/numbers";

/** Luck that is the same in every run. */
export class Chance {
  private drawn = 0;

  is(odds: number): boolean {
    return this.next() < odds;
  }

  /** Both ends count. */
  between(least: number, most: number): number {
    return least + Math.floor(this.next() * (most - least + 1));
  }

  pick<T>(items: readonly T[]): T {
    const item = items[this.between(0, items.length - 1)];
    if (item === undefined) throw new RangeError("There is nothing to pick from.");
    return item;
  }

  private next(): number {
    return scatter(`${this.drawn++} draws`);
  }
}
