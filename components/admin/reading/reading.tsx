import type { ReactNode } from "react";
import { asPercent } from "@/components/ui/figures";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import type { Trial } from "@/lib/contracts/admin";
import type { Turn } from "@/lib/contracts/turn";
import type { Reference, Understanding } from "@/lib/contracts/understanding";
import { type Column, Table } from "../table";
import { Tag } from "../tag";
import { type Comparison, compare, FAMILIES, findingsOf } from "./findings";
import { FAMILY_COLOURS, MarkedText } from "./marked-text";
import { targetsOf } from "./targets";

const COMPARISON: Column<Comparison>[] = [
  {
    title: "About",
    cell: ({ subject, differs }) => (
      <>
        {subject}
        {differs && <Tag alarming>differs</Tag>}
      </>
    ),
  },
  { title: "Model", cell: (row) => <Said text={row.model} differs={row.differs} /> },
  { title: "Local reader", cell: (row) => <Said text={row.rules} differs={row.differs} /> },
];

/** How one message was understood. */
export function Reading(props: Omit<Trial, "timeline">): ReactNode {
  const { text, understanding, meanings, byModel, byRules, fallback } = props;
  const { entities, references, by, confidence } = understanding;
  return (
    <>
      <MarkedText text={text} entities={entities} references={references} />
      {fallback && <Notice>Rules stood in. {fallback}</Notice>}
      <Section title={`Understood by ${by === "model" ? "the model" : by}, confidence ${asPercent(confidence)}`}>
        <Families understanding={understanding} />
      </Section>
      <Section title="Model beside local reader">
        <Table
          label="The two readings"
          rows={byModel && byRules ? compare(byModel, byRules) : []}
          columns={COMPARISON}
          empty="No model’s reading was recorded, so there is nothing to compare."
        />
      </Section>
      {references.length > 0 && (
        <Section title="References">
          <References references={references} meanings={meanings} />
        </Section>
      )}
    </>
  );
}

function Families({ understanding }: { understanding: Understanding }): ReactNode {
  const findings = findingsOf(understanding);
  return (
    <div className="grid @3xl:grid-cols-4 grid-cols-2 gap-6 text-sm">
      {FAMILIES.map((family) => {
        const members = findings.filter((finding) => finding.family === family);
        return (
          <div key={family} className="grid grid-cols-1 content-start gap-1.5">
            <h3 className={`font-semibold capitalize ${FAMILY_COLOURS[family]}`}>{family}</h3>
            {members.length === 0 && <p className="text-muted">Nothing</p>}
            {members.map(({ subject, reading, confidence }) => (
              <p key={subject + reading}>
                <span className="text-muted">{subject}</span> {reading}
                {confidence !== undefined && <Tag>{asPercent(confidence)}</Tag>}
              </p>
            ))}
          </div>
        );
      })}
    </div>
  );
}

function Said({ text, differs }: { text: string; differs: boolean }): ReactNode {
  return <span className={differs ? "font-medium text-accent" : "text-muted"}>{text || "–"}</span>;
}

function References({ references, meanings }: { references: Reference[] } & Pick<Turn, "meanings">): ReactNode {
  const targets = targetsOf(references, meanings);
  return (
    <Table
      label="References and their targets"
      rows={references}
      columns={[
        { title: "Phrase", cell: ({ text }) => `“${text}”` },
        { title: "Wanted", cell: ({ stance }) => stance },
        {
          title: "Target",
          cell: (reference) => targets.get(reference) ?? <span className="text-accent">Unresolved</span>,
        },
      ]}
    />
  );
}
