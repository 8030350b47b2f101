import { z } from "zod";
import { complexitySchema } from "./understanding";

export const advocateSchema = z.enum(["genre-mood", "discovery"]);
export type Advocate = z.infer<typeof advocateSchema>;

const plannedStepSchema = z.object({
  agent: advocateSchema,
  tool: z.string(),
  prompt: z.string(),
  relevance: z.number(),
  /** The prompt's template, filled in: "Hidden gems near The Beatles". */
  title: z.string(),
});
export type PlannedStep = z.infer<typeof plannedStepSchema>;

/** Answers the wishes; is close to the seed; is as familiar as wanted; stands out in its artist's work; suits the listener. */
export const scoresSchema = z.object({
  fit: z.number(),
  kinship: z.number(),
  novelty: z.number(),
  standing: z.number(),
  taste: z.number(),
});
export type Scores = z.infer<typeof scoresSchema>;

export const explanationStyleSchema = z.enum(["concise", "detailed", "casual", "technical"]);
export type ExplanationStyle = z.infer<typeof explanationStyleSchema>;

export const scopeSchema = z.enum(["narrow", "medium", "broad"]);

export const planSchema = z.object({
  analysis: z.object({ goal: z.string(), complexity: complexitySchema }),
  /** What to search for beyond the listener's own words. */
  genreMood: z.object({ genres: z.array(z.string()), moods: z.array(z.string()), energy: z.number().nullable() }),
  discovery: z.object({
    obscurity: z.number(),
    scope: scopeSchema,
    /** A model's suggestions. They count only once a source has found them. */
    leads: z.array(z.object({ artist: z.string(), title: z.string().nullable() })),
  }),
  weights: scoresSchema,
  diversity: z.object({ perArtist: z.number().int(), genres: z.number().int(), decades: z.number().int() }),
  explanation: explanationStyleSchema,
  limits: z.object({ candidates: z.number().int(), searchMs: z.number().int(), whenFew: z.enum(["widen", "stop"]) }),
  steps: z.array(plannedStepSchema),
  by: z.enum(["model", "rules"]),
});
export type Plan = z.infer<typeof planSchema>;

/** The plan of a turn that needs no search, or has not been planned yet. */
export const IDLE_PLAN: Plan = {
  analysis: { goal: "", complexity: "simple" },
  genreMood: { genres: [], moods: [], energy: null },
  discovery: { obscurity: 0, scope: "medium", leads: [] },
  weights: { fit: 0, kinship: 0, novelty: 0, standing: 0, taste: 0 },
  diversity: { perArtist: 1, genres: 1, decades: 1 },
  explanation: "concise",
  limits: { candidates: 0, searchMs: 0, whenFew: "stop" },
  steps: [],
  by: "rules",
};
