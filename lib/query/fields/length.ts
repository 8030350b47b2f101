import { rangeSchema } from "@/lib/contracts/query";
import { within } from "@/lib/music/eras";
import { median } from "@/lib/music/numbers";
import { defineField } from "../field";
import { describeRange, openRangeSchema, type Quantity } from "../ranges";

export const SECONDS: Quantity = { leeway: 0.15, most: 86_400 };
const STEP = 1.25;

export const NAMED_LENGTHS = {
  short: { from: 0, to: 180, name: "short" },
  long: { from: 360, to: SECONDS.most, name: "long" },
};

export const length = defineField({
  id: "length",
  schema: openRangeSchema(SECONDS),
  strength: ({ value }) => (rangeSchema.parse(value).name ? "should" : "must"),
  facts: ["durationMs"],
  match:
    ({ value }) =>
    ({ durationMs }) =>
      durationMs === null ? null : Number(within(durationMs / 1000, value)),
  name: (range) => range.name ?? `${describeRange(range, SECONDS, clock)} long`,
  key: ({ from, to }) => `${from}-${to}`,
  evidence: ({ durationMs }) => durationMs !== null && `${clock(durationMs / 1000)} long`,
  labels: { not: "nothing %" },
  phrases: { is: "tracks of %" },
  spoken: (range) => describeRange(range, SECONDS, clock),
  praise: ({ durationMs }) => durationMs !== null && `runs ${clock(durationMs / 1000)}`,
  scarcity: "Lengths are known only from imported files and live sources.",
  scale: {
    less: "Shorter",
    more: "Longer",
    step(sign, from, current) {
      const moved = (end: number): number => (end >= SECONDS.most ? end : Math.round((end * STEP ** sign) / 5) * 5);
      const [named, opposite] = sign > 0 ? (["long", "short"] as const) : (["short", "long"] as const);
      if (current && current.name !== opposite) return { ...current, from: moved(current.from), to: moved(current.to) };
      const shown = median(from.flatMap(({ durationMs }) => (durationMs ? durationMs / 1000 : [])));
      if (shown === null) return NAMED_LENGTHS[named];
      return sign > 0 ? { from: moved(shown), to: SECONDS.most } : { from: 0, to: moved(shown) };
    },
  },
  inputs: { lengths: { op: "is", description: "Ranges of a track's length, in seconds" } },
});

function clock(seconds: number): string {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}
