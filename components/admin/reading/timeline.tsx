import type { ReactNode } from "react";
import { asDuration } from "@/components/ui/figures";
import { Section } from "@/components/ui/section";
import type { Timing } from "@/lib/contracts/trace";
import { FIGURE, Table } from "../table";
import { Tag } from "../tag";

const COLOURS: Record<Timing["kind"], string> = { stage: "bg-ink", model: "bg-judge", source: "bg-discovery" };

export function Timeline({ timeline }: { timeline: Timing[] }): ReactNode {
  const end = Math.max(1, ...timeline.map(({ startMs, ms }) => startMs + ms));
  const bar = ({ kind, startMs, ms, failure }: Timing): ReactNode => (
    <div
      className={`h-2 min-w-0.5 rounded-xs ${failure ? "bg-accent" : COLOURS[kind]}`}
      style={{ marginLeft: `${(startMs / end) * 100}%`, width: `${(ms / end) * 100}%` }}
    />
  );
  return (
    <Section title="Timeline">
      <Table
        label="Stages and calls"
        rows={timeline.toSorted((a, b) => a.startMs - b.startMs || b.ms - a.ms)}
        columns={[
          { title: "What", cell: (timing) => <Name timing={timing} />, className: "min-w-36" },
          { title: `0 to ${asDuration(end)}`, cell: bar, className: "w-2/5 min-w-24" },
          { title: "Began", cell: ({ startMs }) => asDuration(startMs), className: FIGURE },
          { title: "Took", cell: ({ ms }) => asDuration(ms), className: FIGURE },
          {
            title: "Tokens",
            cell: ({ tokens }) => tokens && `${tokens.input} in, ${tokens.output} out`,
            className: FIGURE,
          },
        ]}
      />
    </Section>
  );
}

function Name({ timing: { kind, name, failure } }: { timing: Timing }): ReactNode {
  if (kind === "stage") return <span className="font-medium">{name}</span>;
  return (
    <div className="pl-3">
      {name}
      <Tag>{kind}</Tag>
      {failure && <p className="text-accent text-xs">{failure}</p>}
    </div>
  );
}
