import { z } from "zod";
import { clamp, mean, nearness } from "@/lib/music/numbers";
import { defineField, type Field } from "../field";

type Words = [low: string, middle: string, high: string];
type Level = "energy" | "valence";

/** Large enough to hear. */
const STEP = 0.3;
/** A track is at a level within half of this of it. */
const RANGE = 0.48;
const ACROSS = 0.45;
const ENERGY_WORDS = ["very still", "gentle", "mid-paced", "lively", "high-energy"];

export const levelSchema = z.number().min(0).max(1);

/** One step in from either end is the middle, so "slower" never reads as "livelier". */
export function band(level: number, [low, middle, high]: Words): string {
  return level < 0.4 ? low : level > 0.65 ? high : middle;
}

export function energyWord(energy: number): string {
  return ENERGY_WORDS[Math.floor(energy * ENERGY_WORDS.length)] ?? "high-energy";
}

export const energy = levelField("energy", ["Calmer", "Livelier"], {
  name: (level) => band(level, ["low energy", "medium energy", "high energy"]),
  spoken: (level) => band(level, ["calm", "mid-paced", "lively"]),
  evidence: ({ energy }) => energy !== null && energyWord(energy),
  praise: ({ energy }) =>
    band(energy ?? 0.5, ["keeps the pace right down", "holds a middling pace", "keeps the energy high"]),
});

export const valence = levelField("valence", ["Darker", "Brighter"], {
  name: (level) => band(level, ["on the darker side", "neither dark nor bright", "on the brighter side"]),
  spoken: (level) => band(level, ["dark", "", "bright"]),
});

function levelField(
  id: Level,
  [less, more]: [string, string],
  wording: Pick<Field<number, Level>, "name" | "spoken" | "evidence" | "praise">,
): Field<number, Level> {
  return defineField({
    ...wording,
    id,
    schema: levelSchema,
    isDial: true,
    facts: [id],
    match:
      ({ value, weight }) =>
      ({ [id]: own }) => {
        // The middle is near to "calm", but is not what was asked for.
        const isAcross = !weight && own !== null && (value < 0.4 ? own >= 0.5 : value > 0.65 && own <= 0.5);
        return own === null ? null : Math.min(nearness(own, value, RANGE), isAcross ? ACROSS : 1);
      },
    phrases: { is: "% tracks" },
    yieldsTo: (_own, { field, op }) => (op !== "not" && (field === "mood" || field === "activity")) || undefined,
    scale: {
      less,
      more,
      // From the very end, a step would otherwise stay within that end's band.
      step: (sign, from, current = 0.5) =>
        clamp(clamp(mean(from.map((track) => track[id])) ?? current, 0.1, 0.9) + sign * STEP, 0.05, 0.95),
    },
  });
}
