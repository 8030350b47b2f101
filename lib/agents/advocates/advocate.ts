import type { Advocate, Scores } from "@/lib/contracts/plan";
import type { Candidate } from "@/lib/ranking/candidate";
import type { Ranker } from "@/lib/ranking/ranker";
import WEIGHTS from "@/lib/ranking/weights.json";

/** Severity runs from 0 to 1; the judge's rules uphold from a half up. */
export type Weakness = { text: string; severity: number };

/** What one advocate cares about, and how it says so. */
export type Character = {
  agent: Advocate;
  /** Its part, as told to a model. */
  role: string;
  /** A bonus of its own for a candidate, which the judge does not share. */
  favours?(candidate: Candidate, ranker: Ranker): number;
  argueFor(candidate: Candidate, ranker: Ranker, position: number): string;
  weaknessesOf(candidate: Candidate, ranker: Ranker): (Weakness | false)[];
};

export type Pleading = {
  agent: Advocate;
  by: "model" | "rules";
  nominations: { candidate: Candidate; text: string }[];
  objections: (Weakness & { candidate: Candidate })[];
};

/** The plan's weights, as this advocate leans on them. */
export function weightsOf({ agent }: Character, { plan }: Ranker): Scores {
  const weigh = (score: keyof Scores): number => plan.weights[score] * WEIGHTS.advocates[agent][score];
  return {
    fit: weigh("fit"),
    kinship: weigh("kinship"),
    novelty: weigh("novelty"),
    standing: weigh("standing"),
    taste: weigh("taste"),
  };
}
