"use client";

import { format, formatDistanceStrict } from "date-fns";
import type { ReactNode } from "react";
import { asDuration, asMoment, asPercent } from "@/components/ui/figures";
import { Hint } from "@/components/ui/hint";
import { Section } from "@/components/ui/section";
import { type Overview, overviewSchema } from "@/lib/contracts/admin";
import { countOf } from "@/lib/music/prose";
import { Loaded } from "../loaded";
import { Chart } from "./chart";

const DAY_MINUTES = 24 * 60;

export function OverviewPage(): ReactNode {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return (
    <Loaded path={`/api/admin/overview?${new URLSearchParams({ timeZone })}`} schema={overviewSchema}>
      {(overview) => <Panels overview={overview} />}
    </Loaded>
  );
}

function Panels({ overview }: { overview: Overview }): ReactNode {
  const { total, periods, periodMinutes, window } = overview;
  if (!periods[0]) return <p className="type-notes text-muted">No turn has been answered yet. Start a debate.</p>;
  const pattern = periodMinutes < DAY_MINUTES ? "d MMM HH:mm" : "d MMM";
  const rows = periods.map((period) => ({ ...period, label: format(period.start, pattern) }));
  const tenths = overview.confidences.map((messages, tenth) => ({
    label: `${tenth * 10}–${tenth * 10 + 10}%`,
    messages,
  }));
  const shares = { rows, shape: "lines", format: asPercent, isShare: true } as const;

  return (
    <>
      <Hint>
        Figures cover the latest {window.toLocaleString("en")} answered turns at most: now{" "}
        {countOf(total.turns, "turn")} since {asMoment(periods[0].start)}, in steps of{" "}
        {formatDistanceStrict(0, periodMinutes * 60_000)}.
      </Hint>
      <div className="grid @2xl:grid-cols-2 grid-cols-1 gap-x-10 gap-y-8">
        <Panel title="Latency" figure={asDuration(total.medianMs)} remark={`median; p95 ${asDuration(total.p95Ms)}`}>
          <Chart
            title="Latency over time"
            rows={rows}
            shape="lines"
            format={asDuration}
            series={[
              { name: "Median", key: "medianMs" },
              { name: "p95", key: "p95Ms" },
            ]}
          />
        </Panel>
        <Panel
          title="Fallback rate"
          figure={asPercent(total.fallbackRate)}
          remark="of turns had rules in a model’s place"
        >
          <Chart title="Fallback rate over time" {...shares} series={[{ name: "Fell back", key: "fallbackRate" }]} />
        </Panel>
        <Panel title="Confidence" figure={asPercent(total.confidence)} remark="mean, of typed messages">
          <Chart
            title="Messages by confidence"
            rows={tenths}
            shape="bars"
            series={[{ name: "Messages", key: "messages" }]}
          />
        </Panel>
        <Panel
          title="References resolved"
          figure={asPercent(total.resolvedRate)}
          remark="of turns that pointed at tracks"
        >
          <Chart
            title="References resolved over time"
            {...shares}
            series={[{ name: "Resolved", key: "resolvedRate" }]}
          />
        </Panel>
        <Panel title="Likes" figure={String(total.likes)} remark={`against ${countOf(total.dislikes, "dislike")}`}>
          <Chart
            title="Likes and dislikes over time"
            rows={rows}
            shape="bars"
            series={[
              { name: "Likes", key: "likes" },
              { name: "Dislikes", key: "dislikes" },
            ]}
          />
        </Panel>
        <Panel title="Turns" figure={total.turns.toLocaleString("en")} remark="answered">
          <Chart title="Turns over time" rows={rows} shape="bars" series={[{ name: "Turns", key: "turns" }]} />
        </Panel>
      </div>
    </>
  );
}

type PanelProps = { title: string; figure: string; remark: string; children: ReactNode };

function Panel({ title, figure, remark, children }: PanelProps): ReactNode {
  return (
    <Section title={title}>
      <p className="mb-3 text-muted text-sm">
        <span className="type-title mr-1 text-4xl text-ink">{figure}</span> {remark}
      </p>
      {children}
    </Section>
  );
}
