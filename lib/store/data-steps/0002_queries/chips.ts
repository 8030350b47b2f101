// A chip keeps its label, and gets the id, kind and shifts of its criterion.
import { type Criterion, DIALS, distinct, isBan, type Part, VERSIONS } from "./criteria";
import { type Chip, NAMES } from "./format-1";
import { isUnknownTerm } from "./names";

type Shift = { direction: "less" | "more" | "looser" | "firmer"; label: string };
type NewChip = Chip & { shifts: Shift[] };

const ORDER: Record<Chip["kind"], number> = { wish: 0, seed: 0, dial: 1, avoid: 2 };
const UNMATCHED = ["period", "surprise", "newToMe", "likeness", "unchecked"];
const LIKENESS_LABELS: Record<string, string> = { exact: "very close", loose: "loosely" };
const SCALES: Record<string, [less: string, more: string]> = {
  era: ["Earlier", "Later"],
  length: ["Shorter", "Longer"],
  energy: ["Calmer", "Livelier"],
  valence: ["Darker", "Brighter"],
  obscurity: ["Better known", "More obscure"],
};

/** `shown` is the topic that the chips stood for. One that has no part in it can only be looked at. */
export function chipsOf(chips: Chip[], shown: Part[]): NewChip[] {
  if (chips.length === 0) return [];
  const labels = new Map(chips.map(({ id, label }) => [id, label]));
  const own = distinct(shown).flatMap(({ criterion, chipId, was }) => {
    const label = newLabelOf(criterion) ?? labels.get(was.chipId);
    return label === undefined ? [] : { id: chipId, label, kind: kindOf(criterion), shifts: shiftsOf(criterion) };
  });
  const others = chips.filter(({ id }) => !shown.some(({ was }) => was.chipId === id));
  return [...own, ...others.map((chip) => ({ ...chip, shifts: [] }))].sort((a, b) => ORDER[a.kind] - ORDER[b.kind]);
}

/** A likeness had no chip, and "clean" has become a ban. */
function newLabelOf(criterion: Criterion): string | undefined {
  const { field, value } = criterion;
  if (field === "likeness") return LIKENESS_LABELS[String(value)] ?? `same ${value}`;
  return field === "quality" && value === "explicit" && isBan(criterion) ? "no explicit lyrics" : undefined;
}

function kindOf(criterion: Criterion): Chip["kind"] {
  const { field, op } = criterion;
  if (isBan(criterion)) return "avoid";
  if (op === "not" || DIALS.some((dial) => dial === field)) return "dial";
  return NAMES.includes(field) && op === "near" ? "seed" : "wish";
}

function shiftsOf(criterion: Criterion): Shift[] {
  const { field, op, strength } = criterion;
  const steps = (SCALES[field] ?? []).map((label, index): Shift => ({ direction: index ? "more" : "less", label }));
  if (!isCheckable(criterion)) return steps;
  if (NAMES.includes(field) && op !== "not") {
    return [
      op === "is" ? { direction: "looser", label: "Others like it" } : { direction: "firmer", label: "This itself" },
    ];
  }
  const [looser, firmer] = op === "not" ? ["Just less of it", "None at all"] : ["Allow near misses", "Insist on it"];
  return [
    ...steps,
    strength === "must" ? { direction: "looser", label: looser } : { direction: "firmer", label: firmer },
  ];
}

function isCheckable({ field, op, value }: Criterion): boolean {
  if (UNMATCHED.includes(field) || (field !== "genre" && isUnknownTerm(field, value))) return false;
  return field !== "quality" || op === "not" || ["explicit", ...VERSIONS].includes(String(value));
}
