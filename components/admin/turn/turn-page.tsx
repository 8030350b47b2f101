"use client";

import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Facts } from "@/components/ui/facts";
import { asDuration, asMoment } from "@/components/ui/figures";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { type Inspection, inspectionSchema, wasRead } from "@/lib/contracts/admin";
import type { Turn } from "@/lib/contracts/turn";
import { describeWork } from "@/lib/music/prose";
import { Loaded } from "../loaded";
import { MarkedText } from "../reading/marked-text";
import { Reading } from "../reading/reading";
import { Timeline } from "../reading/timeline";
import { BriefFacts } from "./brief-facts";
import { Candidates } from "./candidates";
import { CorrectionForm } from "./correction-form";
import { PlanFacts, PlannedSteps } from "./plan-facts";

const UNTRACED = { byModel: null, byRules: null, fallback: null };

export function TurnPage({ turnId }: { turnId: string }): ReactNode {
  return (
    <Loaded path={`/api/admin/turns/${turnId}`} schema={inspectionSchema}>
      {(inspection) => <Details key={inspection.turn.id + inspection.turn.status} {...inspection} />}
    </Loaded>
  );
}

function Details(inspection: Inspection): ReactNode {
  const { turn, trace } = inspection;
  return (
    <>
      <Heading {...inspection} />
      {!trace && <Notice>{whyUntraced(inspection)}</Notice>}
      <Request {...inspection} />
      {turn.status !== "running" && (
        <Section title="Answer">
          <Facts
            facts={{
              Reply: turn.reply,
              Tracks: turn.tracks.map(describeWork).join("\n"),
              Notes: turn.notes.join("\n"),
              "Ran on": isCounted(turn) && [turn.ranOn.model ?? "rules", ...turn.ranOn.sources],
            }}
          />
        </Section>
      )}
      {turn.plan.analysis.goal && <Search {...inspection} />}
      {trace && <Timeline timeline={trace.timeline} />}
      {!turn.action && (
        <Section title="Correct the entities">
          <CorrectionForm {...inspection} />
        </Section>
      )}
    </>
  );
}

/** A turn's calls and sources are written down only when it is answered. */
function isCounted(turn: Turn): boolean {
  return turn.status === "done" && wasRead(turn);
}

function whyUntraced({ turn, copied }: Inspection): string {
  if (copied) return `A fork copied this turn, without its trace${wasRead(turn) ? "" : " or a reading"}.`;
  if (turn.status === "running") return "This turn is still running. Its reading and trace come when it ends.";
  const ending = turn.status === "stopped" ? "was stopped" : "failed";
  return `This turn ${ending} ${wasRead(turn) ? "after its plan was made, and has no trace" : "before it had a reading or a plan"}.`;
}

function Request({ turn, trace }: Inspection): ReactNode {
  if (turn.action) {
    return <Facts facts={{ Button: turn.text, Action: JSON.stringify(turn.action), Fallback: trace?.fallback }} />;
  }
  return wasRead(turn) ? <Reading {...turn} {...(trace ?? UNTRACED)} /> : <MarkedText text={turn.text} entities={[]} />;
}

function Heading({ turn, session }: Inspection): ReactNode {
  const { ms, modelCalls, sourceCalls } = turn.usage;
  const facts = [
    asMoment(turn.createdAt),
    ms > 0 ? `${turn.status} in ${asDuration(ms)}` : turn.status,
    isCounted(turn) && `calls: ${modelCalls} model, ${sourceCalls} source`,
  ];
  return (
    <div className="-mb-3 flex flex-wrap items-center gap-2">
      <p className="mr-auto text-muted text-sm">{facts.filter(Boolean).join(" · ")}</p>
      <ButtonLink tone="outline" size="small" href={`/admin/turns?session=${session.id}`} title={session.title}>
        This session’s turns
      </ButtonLink>
      <ButtonLink tone="outline" size="small" href={`/admin/try?session=${session.id}`}>
        Try a text in it
      </ButtonLink>
    </div>
  );
}

function Search(inspection: Inspection): ReactNode {
  const { turn, trace } = inspection;
  return (
    <>
      <div className="grid @3xl:grid-cols-2 grid-cols-1 gap-8">
        {trace?.brief && (
          <Section title="Brief">
            <BriefFacts brief={trace.brief} />
          </Section>
        )}
        <Section title="Plan">
          <PlanFacts plan={turn.plan} />
        </Section>
      </div>
      <Section title="Planned steps">
        <PlannedSteps steps={turn.plan.steps} />
      </Section>
      <Candidates {...inspection} />
    </>
  );
}
