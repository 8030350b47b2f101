import type { Strategy } from "@/lib/agents/planner/model-plan";
import type { ModelReading } from "@/lib/understanding/model-reading";
import type { ModelCall, Reply } from "./fakes/model";

type Script = {
  reading?: Partial<ModelReading>;
  strategy?: Partial<Strategy>;
  advocate?: Reply;
  judge?: Reply;
};

export const BLANK_READING: ModelReading = {
  intent: "recommend",
  entities: [],
  references: [],
  adjustments: [],
  flags: [],
  likeness: null,
  soundtrack: null,
  count: null,
  flow: "new",
  question: null,
  confidence: 0.9,
};

export const STRATEGY: Strategy = {
  goal: "Find what was asked for.",
  genres: [],
  moods: [],
  energy: null,
  obscurity: 0.4,
  scope: "medium",
  leads: [],
  weights: { fit: 0.5, kinship: 0.2, novelty: 0.15, standing: 0.15 },
  variety: { genres: 1, decades: 1 },
  explanation: "concise",
  strict: false,
};

/** The number that a prompt gives to the track whose line holds `text`. */
export function numberOf(text: string, { prompt }: ModelCall): number {
  return Number.parseInt(prompt.split("\n").find((line) => /^\d+\. /.test(line) && line.includes(text)) ?? "", 10);
}

/** A reply for a fake model server. Unscripted, the advocates and the judge take their lists from the top. */
export function scriptedModel({ reading, strategy, advocate, judge }: Script = {}): Reply {
  return (call) => {
    const asks = call.schema.properties ?? {};
    if ("reading" in asks) return { reading: { ...BLANK_READING, ...reading }, strategy: { ...STRATEGY, ...strategy } };
    if ("nominations" in asks) {
      return (
        advocate?.(call) ?? {
          nominations: [1, 2, 3, 4].map((number) => ({ number, argument: "It suits." })),
          objections: [],
        }
      );
    }
    return (
      judge?.(call) ?? {
        rulings: [],
        picks: [1, 2, 3].map((number) => ({ number, reason: "A fine choice.", opinion: null })),
      }
    );
  };
}
