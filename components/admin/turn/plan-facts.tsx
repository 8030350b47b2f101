import type { ReactNode } from "react";
import { AGENTS } from "@/components/debate/agents";
import { Facts } from "@/components/ui/facts";
import { asDuration } from "@/components/ui/figures";
import type { Plan, PlannedStep } from "@/lib/contracts/plan";
import { describeWork } from "@/lib/music/prose";
import { type Column, FIGURE, Table } from "../table";

const CODE = "font-mono text-xs whitespace-nowrap";
const STEPS: Column<PlannedStep>[] = [
  { title: "Step", cell: ({ title }) => title, className: "min-w-44" },
  { title: "Advocate", cell: ({ agent }) => AGENTS[agent].name },
  { title: "Tool", cell: ({ tool }) => <span className={CODE}>{tool}</span> },
  { title: "Prompt", cell: ({ prompt }) => <span className={CODE}>{prompt}</span> },
  { title: "Relevance", cell: ({ relevance }) => relevance.toFixed(2), className: FIGURE },
];

export function PlanFacts({ plan }: { plan: Plan }): ReactNode {
  const { analysis, genreMood, discovery, diversity, limits } = plan;
  return (
    <Facts
      facts={{
        Goal: analysis.goal,
        "Made by": plan.by,
        Complexity: analysis.complexity,
        Genres: genreMood.genres,
        Moods: genreMood.moods,
        Energy: genreMood.energy,
        Obscurity: discovery.obscurity,
        Scope: discovery.scope,
        Leads: discovery.leads.map(({ artist, title }) => (title ? describeWork({ artist, title }) : artist)),
        Weights: Object.entries(plan.weights).map(([name, weight]) => `${name} ${weight.toFixed(2)}`),
        Diversity: [`per artist ${diversity.perArtist}`, `genres ${diversity.genres}`, `decades ${diversity.decades}`],
        Limits: [`${limits.candidates} candidates`, asDuration(limits.searchMs), `${limits.whenFew} when few`],
        Explanation: plan.explanation,
      }}
    />
  );
}

export function PlannedSteps({ steps }: Pick<Plan, "steps">): ReactNode {
  return <Table label="Steps and their relevance" rows={steps} columns={STEPS} />;
}
