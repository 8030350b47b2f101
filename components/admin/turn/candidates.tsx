import type { ReactNode } from "react";
import { AGENTS } from "@/components/debate/agents";
import { Section } from "@/components/ui/section";
import type { Inspection } from "@/lib/contracts/admin";
import { scoresSchema } from "@/lib/contracts/plan";
import type { Contender } from "@/lib/contracts/turn";
import { allOf, describeWork } from "@/lib/music/prose";
import { type Column, FIGURE, Table } from "../table";
import { Tag } from "../tag";

const SCORES: Column<Contender>[] = [
  { title: "Score", cell: ({ score }) => <strong>{score.toFixed(2)}</strong>, className: FIGURE },
  ...scoresSchema.keyof().options.map((name) => ({
    title: name,
    cell: ({ criteria }: Contender) => criteria[name].toFixed(2),
    className: `${FIGURE} text-muted`,
  })),
];

export function Candidates({ turn, trace, ratings }: Inspection): ReactNode {
  function fate(contender: Contender): ReactNode {
    const { id, lostBecause, nominatedBy, evidence } = contender;
    const advocates = allOf(nominatedBy.map((advocate) => AGENTS[advocate].name));
    const rating = lostBecause ? undefined : ratings[id];
    return (
      <>
        <p className={lostBecause ? undefined : "font-semibold text-judge"}>
          {describeWork(contender)}
          {!lostBecause && <Tag>Picked</Tag>}
          {rating && <Tag alarming={rating === "dislike"}>{rating}d</Tag>}
        </p>
        <details className="text-muted text-xs">
          <summary className="cursor-pointer py-1">
            {advocates && `Nominated by ${advocates}. `}
            {lostBecause}
          </summary>
          {evidence.map(({ text, from }) => `${text} (${from})`).join("; ") || "No evidence."}
        </details>
      </>
    );
  }

  return (
    <>
      <Section title="Candidates">
        <Table
          label="Candidates and their scores"
          rows={turn.contenders.toSorted((a, b) => b.score - a.score)}
          columns={[{ title: "Track", cell: fate, className: "w-full min-w-64" }, ...SCORES]}
          empty="None reached the judge."
        />
      </Section>
      {trace && trace.ruledOut.length > 0 && (
        <Section title="Ruled out before the debate (a sample)">
          <Table
            label="Finds that a limit ruled out"
            rows={trace.ruledOut}
            columns={[
              { title: "Track", cell: (track) => describeWork(track) },
              { title: "Because", cell: ({ because }) => because },
            ]}
          />
        </Section>
      )}
    </>
  );
}
