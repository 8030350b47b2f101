import type { Criterion, Query } from "@/lib/contracts/query";
import type { Chip } from "@/lib/contracts/turn";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { chipIdOf, labelOf } from "./criterion";
import { fieldOf } from "./fields";
import { isBan, isName } from "./kinds";

const ORDER: Record<Chip["kind"], number> = { wish: 0, seed: 0, dial: 1, avoid: 2 };

/** One for each criterion, but for those of the listener's profile, which are private. */
export function chipsOf({ criteria }: Pick<Query, "criteria">, vocabulary: Vocabulary): Chip[] {
  return criteria
    .filter(({ origin }) => origin !== "profile")
    .map((criterion) => ({
      id: chipIdOf(criterion),
      label: labelOf(criterion, vocabulary),
      kind: kindOf(criterion),
      group: criterion.group,
      shifts: shiftsOf(criterion, vocabulary),
    }))
    .sort((a, b) => ORDER[a.kind] - ORDER[b.kind]);
}

function kindOf(criterion: Criterion): Chip["kind"] {
  if (isBan(criterion)) return "avoid";
  if (criterion.op === "not" || fieldOf(criterion).isDial) return "dial";
  return isName(criterion) && criterion.op === "near" ? "seed" : "wish";
}

function shiftsOf(criterion: Criterion, vocabulary: Vocabulary): Chip["shifts"] {
  const { scale, match } = fieldOf(criterion);
  const { op, strength } = criterion;
  const steps = scale ? (["less", "more"] as const).map((direction) => ({ direction, label: scale[direction] })) : [];
  if (!match?.(criterion, { vocabulary, anchors: [] })) return steps;
  if (isName(criterion) && op !== "not") {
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
