import type { ReactNode } from "react";
import { Bar, CartesianGrid, ComposedChart, Legend, Line, Tooltip, XAxis, YAxis } from "recharts";

type Point = { label: string };

type Props<Row extends Point> = {
  title: string;
  rows: Row[];
  series: { name: string; key: keyof Row & string }[];
  shape: "lines" | "bars";
  format?(value: number): string;
  /** The axis runs from 0 to 1. */
  isShare?: boolean;
};

const COLOURS = ["var(--color-discovery)", "var(--color-genre-mood)"];
const AXIS = { tick: { fill: "var(--color-muted)", fontSize: 11 }, tickLine: false, stroke: "var(--color-line)" };
const TOOLTIP = { background: "var(--color-surface)", borderColor: "var(--color-line)", borderRadius: 8, fontSize: 13 };

export function Chart<Row extends Point>({
  title,
  rows,
  series,
  shape,
  format = String,
  isShare,
}: Props<Row>): ReactNode {
  return (
    <ComposedChart responsive data={rows} width="100%" height={180} aria-label={title}>
      <CartesianGrid vertical={false} stroke="var(--color-line)" strokeDasharray="2 4" />
      <XAxis {...AXIS} dataKey="label" minTickGap={24} padding={{ left: 12, right: 12 }} />
      <YAxis
        {...AXIS}
        width={60}
        axisLine={false}
        tickFormatter={(value) => format(value)}
        allowDecimals={Boolean(isShare)}
        domain={[0, isShare ? 1 : "auto"]}
      />
      <Tooltip contentStyle={TOOLTIP} formatter={(value) => format(Number(value))} isAnimationActive={false} />
      {series.length > 1 && <Legend itemSorter={null} iconSize={10} wrapperStyle={{ fontSize: 12 }} />}
      {series.map(({ name, key }, index) => {
        const shared = { name, dataKey: String(key), fill: COLOURS[index], isAnimationActive: false };
        return shape === "bars" ? (
          <Bar key={key} {...shared} stackId="all" maxBarSize={28} />
        ) : (
          <Line key={key} {...shared} stroke={shared.fill} strokeWidth={2} dot={{ r: 1.5 }} connectNulls />
        );
      })}
    </ComposedChart>
  );
}
