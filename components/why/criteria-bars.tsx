import type { ReactNode } from "react";
import type { Scores } from "@/lib/contracts/plan";

const CRITERIA: { name: keyof Scores; label: string }[] = [
  { name: "fit", label: "Answers the request" },
  { name: "kinship", label: "Close to what was named" },
  { name: "novelty", label: "As familiar as wanted" },
  { name: "standing", label: "Stands out in the artist’s work" },
  { name: "taste", label: "Suits the listener" },
];

function grade(score: number): string {
  if (score >= 0.75) return "strong";
  return score >= 0.4 ? "fair" : "weak";
}

/** Scores are judgements, not measurements, so they are drawn and graded but never given as figures. */
export function CriteriaBars({ criteria, weights }: { criteria: Scores; weights: Scores }): ReactNode {
  const weighed = CRITERIA.filter(({ name }) => weights[name] > 0).toSorted(
    (a, b) => weights[b.name] - weights[a.name],
  );
  const heaviest = Math.max(...Object.values(weights));
  return (
    <>
      <ol aria-label="Criteria, weightiest first" className="grid gap-3">
        {weighed.map(({ name, label }) => (
          <li key={name}>
            <p className="mb-1 flex justify-between text-sm">
              {label} <span className="text-muted text-xs">{grade(criteria[name])}</span>
            </p>
            <div className="h-2 bg-judge/20" style={{ width: `${(weights[name] / heaviest) * 100}%` }}>
              <div className="h-full bg-judge" style={{ width: `${criteria[name] * 100}%` }} />
            </div>
          </li>
        ))}
      </ol>
      <p className="mt-3 text-muted text-xs">
        A longer bar counted for more. The filled part is what this track earned.
      </p>
    </>
  );
}
