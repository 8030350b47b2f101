import type { Advocate, Criteria } from "@/lib/contracts/plan";
import type { Candidate } from "../evidence/assess";
import type { Case } from "../evidence/case";

/** Severity runs from 0 to 1; the judge's rules uphold from a half up. */
export type Weakness = { text: string; severity: number };

/** What one advocate cares about, and how it says so. */
export type Character = {
  agent: Advocate;
  /** Its multiple of each of the plan's weights. */
  leaning: Criteria;
  /** Its part, as told to a model. */
  role: string;
  /** A bonus of its own for a candidate, which the judge does not share. */
  favours?(candidate: Candidate, brought: Case): number;
  argueFor(candidate: Candidate, brought: Case, position: number): string;
  weaknessesOf(candidate: Candidate, brought: Case): (Weakness | false)[];
};

export type Pleading = {
  agent: Advocate;
  by: "model" | "rules";
  nominations: { candidate: Candidate; text: string }[];
  objections: (Weakness & { candidate: Candidate })[];
};

export function weightsOf({ leaning }: Character, { plan: { weights } }: Case): Criteria {
  return {
    fit: weights.fit * leaning.fit,
    kinship: weights.kinship * leaning.kinship,
    novelty: weights.novelty * leaning.novelty,
    standing: weights.standing * leaning.standing,
    taste: weights.taste * leaning.taste,
  };
}
