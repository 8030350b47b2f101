import type { Span } from "@/lib/contracts/understanding";
import { spanOf } from "./tokens";

/** A token, or a stretch that has been read and now stands as one key such as `@artist`. */
export type Unit = { key: string; span: Span };
/** Units `from` up to, not including, `to`. */
export type Stretch = { from: number; to: number };
export type Hit = Stretch & { span: Span; words: string; groups: Record<string, string | undefined> };

/** How many units on either side a context cue can see. It keeps every such test constant in time. */
const CONTEXT = 7;

/** A message as keys with one space between them, which is what cues are written against. */
export class Line {
  private readonly text: string;
  private readonly unitAtOffset = new Map<number, number>();
  private readonly unitAtStart = new Map<number, number>();

  constructor(readonly units: readonly Unit[]) {
    this.text = units.map((unit) => unit.key).join(" ");
    let offset = 0;
    for (const [index, unit] of units.entries()) {
      this.unitAtOffset.set(offset, index);
      this.unitAtStart.set(unit.span[0], index);
      offset += unit.key.length + 1;
    }
  }

  has(cue: RegExp): boolean {
    return this.text.search(cue) >= 0;
  }

  find(cue: RegExp): Hit[] {
    return [...this.text.matchAll(cue)].map((match) => {
      const from = this.unitAtOffset.get(match.index) ?? 0;
      const to = from + match[0].split(" ").length;
      return { from, to, span: spanOf(this.units.slice(from, to)), words: match[0], groups: match.groups ?? {} };
    });
  }

  /** Whether a context cue, in which `_` stands for the stretch, fits what surrounds it. */
  fits({ from, to }: Stretch, cue: RegExp): boolean {
    const around = [...this.keys(Math.max(0, from - CONTEXT), from), "_", ...this.keys(to, to + CONTEXT)];
    return around.join(" ").search(cue) >= 0;
  }

  keys(from: number, to: number): string[] {
    return this.units.slice(from, to).map((unit) => unit.key);
  }

  /** The unit that a masked span has become. */
  stretchAt(span: Span): Stretch {
    const from = this.unitAtStart.get(span[0]) ?? 0;
    return { from, to: from + 1 };
  }

  /** The line with each mask in place of the units that it covers. */
  masked(masks: readonly Unit[]): Line {
    if (masks.length === 0) return this;
    const maskAt = new Map(masks.map((mask) => [mask.span[0], mask]));
    const units: Unit[] = [];
    for (const unit of this.units) {
      if (unit.span[0] >= (units.at(-1)?.span[1] ?? 0)) units.push(maskAt.get(unit.span[0]) ?? unit);
    }
    return new Line(units);
  }
}
