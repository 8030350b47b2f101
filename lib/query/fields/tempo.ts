import { within } from "@/lib/music/eras";
import { median } from "@/lib/music/numbers";
import { defineField } from "../field";
import { around, describeRange, openRangeSchema, type Quantity } from "../ranges";

export const BPM: Quantity = { leeway: 0.03, most: 1000 };
const USUAL = 120;
const STEP = 10;

export const tempo = defineField({
  id: "tempo",
  schema: openRangeSchema(BPM),
  strength: "must",
  facts: ["bpm"],
  match:
    ({ value }) =>
    ({ bpm }) =>
      bpm === null ? null : Number(within(bpm, value)),
  name: (range) => `${describeRange(range, BPM, String)} bpm`,
  key: ({ from, to }) => `${from}-${to}`,
  evidence: ({ bpm }) => bpm !== null && `${Math.round(bpm)} bpm`,
  labels: { not: "nothing at %" },
  phrases: { is: "tracks at %" },
  praise: ({ bpm }) => bpm !== null && `moves at ${Math.round(bpm)} bpm`,
  scarcity: "Tempos are known only from imported files and Deezer.",
  scale: {
    less: "Slower",
    more: "Faster",
    step(sign, from, current) {
      const moved = (end: number): number => (end === 0 || end >= BPM.most ? end : Math.max(1, end + sign * STEP));
      if (current) return { from: moved(current.from), to: moved(current.to) };
      return around(moved(median(from.flatMap(({ bpm }) => bpm ?? [])) ?? USUAL), BPM);
    },
  },
  inputs: { tempos: { op: "is", description: "Ranges of tempo, in beats a minute" } },
});
