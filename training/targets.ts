import type { Vocabulary } from "@/lib/music/vocabulary";
import { TERM_KINDS } from "@/lib/music/vocabulary";
import { ACTS, KINDS, OTHER, ROLES, TAGS, VALUES } from "@/lib/understanding/encoder/labels";
import type { Pieces } from "@/lib/understanding/encoder/pieces";
import { overlap, type Token } from "@/lib/understanding/tokens";
import type { Example } from "./example";

/** One row of the file that train.py reads. A target is the number of a set of labels, any of which is right. */
export type Row = Pick<Pieces, "ids" | "hints"> & {
  act: number;
  tags: [piece: number, target: number][];
  phrases: { pieces: number[]; role: number; value: number }[];
};

const UNKNOWN = -1;

/** Numbers the sets of labels that the examples allow, for one of the encoder's outputs. */
class Targets {
  readonly sets: number[][] = [];
  private readonly numbers = new Map<string, number>();

  constructor(readonly labels: readonly string[]) {}

  of(allowed: readonly string[]): number {
    const key = allowed.join();
    if (!this.numbers.has(key)) {
      const set = allowed.map((label) => this.labels.indexOf(label)).filter((index) => index >= 0);
      this.numbers.set(key, set.length > 0 && set.length < this.labels.length ? this.sets.push(set) - 1 : UNKNOWN);
    }
    return this.numbers.get(key) ?? UNKNOWN;
  }
}

export type Heads = Record<"act" | "tag" | "role" | "value", Targets>;

export function headsFor(vocabulary: Vocabulary): Heads {
  const values = [
    ...Object.entries(VALUES).flatMap(([kind, own]) => own.map((value) => `${kind}=${value}`)),
    ...TERM_KINDS.map((kind) => `${kind}=${OTHER}`),
    ...vocabulary.terms.map(({ kind, name }) => `${kind}=${name}`),
  ];
  return { act: new Targets(ACTS), tag: new Targets(TAGS), role: new Targets(ROLES), value: new Targets(values) };
}

export function rowOf(example: Example, tokens: Token[], { ids, hints, starts }: Pieces, heads: Heads): Row {
  const open = KINDS.filter((kind) => !example.complete.includes(kind));
  const outside = heads.tag.of(["outside", ...open.flatMap((kind) => [`${kind} first`, `${kind} further`])]);
  const tags = new Map(starts.map((start) => [start, outside]));
  const phrases = example.phrases.flatMap(({ span, kinds, roles, value }) => {
    const pieces = starts.filter((_start, index) => overlap(tokens[index]?.span ?? [0, 0], span));
    for (const [index, piece] of pieces.entries())
      tags.set(piece, heads.tag.of(kinds.map((kind) => `${kind} ${index === 0 ? "first" : "further"}`)));
    const values = value ? [`${kinds[0]}=${value}`] : [];
    return pieces.length > 0 ? { pieces, role: heads.role.of(roles), value: heads.value.of(values) } : [];
  });
  return {
    ids,
    hints,
    act: heads.act.of(example.acts),
    tags: [...tags].filter(([, target]) => target !== UNKNOWN),
    phrases,
  };
}
