import type { Add, Criterion, Op, Query, Value } from "@/lib/contracts/query";
import type { Role } from "@/lib/contracts/wish";
import { nameKey } from "@/lib/music/names";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { fieldOf } from "./fields";
import { isBan, isName } from "./kinds";

const LABELS: Record<Op, string> = { is: "%", near: "%", not: "no %" };

export function add(field: string, op: Op, value: Value, more: Partial<Add> = {}): Add {
  return { type: "add", field, op, value, ...more };
}

/** A criterion that stands alone. In a query, `apply` sets the strength by what is around it. */
export function criterionOf(
  { field, op, value }: Pick<Add, "field" | "op" | "value">,
  more: Partial<Criterion> = {},
): Criterion {
  return { field, op, value, strength: op === "not" ? "must" : "should", origin: "said", age: 0, ...more };
}

/** What it is about, whether that is wanted or ruled out. The `allow` action takes this. */
export function wishIdOf(criterion: Pick<Criterion, "field" | "value">): string {
  return `${criterion.field}:${fieldOf(criterion).key?.(criterion.value) ?? nameKey(String(criterion.value))}`;
}

export function chipIdOf(criterion: Criterion): string {
  const id = fieldOf(criterion).isDial ? `dial:${criterion.field}` : `${roleOf(criterion)}:${wishIdOf(criterion)}`;
  return criterion.group === undefined ? id : `${id}#${criterion.group}`;
}

function roleOf(criterion: Criterion): Role {
  const { op, origin, strength } = criterion;
  if (op === "not") return isBan(criterion) ? "avoid" : "blend";
  if (op === "near") return isName(criterion) ? "like" : "blend";
  return origin === "implied" && strength === "lean" ? "like" : "want";
}

/** "The Beatles", "working out", "“Roads” by Portishead". */
export function nameOf(criterion: Pick<Criterion, "field" | "value">, vocabulary: Vocabulary): string {
  return fieldOf(criterion).name(criterion.value, vocabulary);
}

/** "Like The Beatles", "for working out". */
export function labelOf(criterion: Criterion, vocabulary: Vocabulary): string {
  const isLess = criterion.op === "not" && !isBan(criterion);
  const label = isLess ? "less %" : (fieldOf(criterion).labels?.[criterion.op] ?? LABELS[criterion.op]);
  return label.replace("%", () => nameOf(criterion, vocabulary));
}

/** For a note: the listener's own words, or the label where that holds them or they make no sense alone. */
export function quote(criterion: Criterion, vocabulary: Vocabulary): string {
  const { op, words: own } = criterion;
  const label = labelOf(criterion, vocabulary);
  const words =
    !own || op === "not" || isName(criterion) || label.toLowerCase().includes(own.toLowerCase()) ? label : own;
  return words.includes("“") ? words : `“${words}”`;
}

export function isSameQuery(a: Pick<Query, "criteria">, b: Pick<Query, "criteria">): boolean {
  const keyOf = ({ criteria }: typeof a): string =>
    JSON.stringify(criteria.map((own) => [chipIdOf(own), own.value, own.strength]).sort());
  return keyOf(a) === keyOf(b);
}
