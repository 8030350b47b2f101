import type { Plan } from "@/lib/contracts/plan";
import type { Criterion } from "@/lib/contracts/query";
import { criterionOf, wishIdOf } from "@/lib/query/criterion";
import { type Context, type Implied, valuesOf } from "@/lib/query/field";
import { fieldOf } from "@/lib/query/fields";
import { isName, wanted } from "@/lib/query/kinds";
import WEIGHTS from "./weights.json";

const BY_SOURCE: Record<string, Record<string, number>> = WEIGHTS.implied;
/** The field that each aspect of "the same …" speaks of, where the names differ. */
const ASPECTS: Record<string, string> = { style: "genre", lyrics: "theme", instruments: "instrument" };

/** The leans that go with a query's wishes and its plan: a workout's pace, a seed's genres. */
export function impliedLeans(criteria: Criterion[], plan: Plan["genreMood"], context: Context): Criterion[] {
  const stressed = wanted({ criteria }, "likeness").map((aspect) => ASPECTS[String(aspect)] ?? aspect);
  const weigh = (source: string, all: Implied[]): (Implied & { source: string; weight: number })[] =>
    all.map((implied) => {
      const usual = (BY_SOURCE[source] ?? BY_SOURCE.other)?.[implied.field] ?? 0;
      return { ...implied, source, weight: isName({ field: source }) && stressed.includes(implied.field) ? 1 : usual };
    });
  const all = [
    ...criteria.flatMap((own) =>
      own.op === "not" ? [] : weigh(own.field, fieldOf(own).implies?.(own, context) ?? []),
    ),
    ...weigh("plan", valuesOf({ genre: plan.genres, mood: plan.moods, energy: plan.energy })),
  ];
  const spokenOf = new Set(criteria.map(wishIdOf));

  return all.flatMap(({ source, weight, share = 1, op = "is", ...implied }) => {
    const isOwnVoice = isName({ field: source }) || source === "plan";
    // A tinge colours a seed's sound, and does not take its place.
    const said =
      isOwnVoice && implied.field === "genre"
        ? wanted({ criteria }, "genre", "is")
        : wanted({ criteria }, implied.field);
    const isOutranked = said.length > 0 || all.some((other) => other.field === implied.field && other.weight > weight);
    // A seed and the plan keep some say beside a stronger voice, in a field that has room for both.
    const keepsSay = isOwnVoice && fieldOf(implied).merge !== undefined;
    const counted = weight * share * (!isOutranked ? 1 : keepsSay ? WEIGHTS.outranked : 0);
    if (counted === 0 || spokenOf.has(wishIdOf(implied))) return [];
    return criterionOf({ ...implied, op }, { strength: "lean", origin: "implied", weight: counted });
  });
}
