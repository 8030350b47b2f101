import { tzOffset } from "@date-fns/tz";
import { z } from "zod";
import { nameKey } from "@/lib/music/names";
import { understandRequestSchema } from "./api";
import { pickSchema } from "./memory";
import { cursorSchema, nextSchema } from "./paging";
import { ratingSchema } from "./query";
import { traceSchema } from "./trace";
import { type Turn, turnSchema, turnStatusSchema } from "./turn";
import { entitySchema, understandingSchema } from "./understanding";

/** Under this, a reading counts as unsure. */
export const LOW_CONFIDENCE = 0.6;

/**
 * Whether a turn holds what the planner made of it, and not just the defaults of a `Turn`. It does not when it was cut
 * short before the plan, or copied for a visitor without its private parts.
 */
export function wasRead({ plan, ranOn }: Pick<Turn, "plan" | "ranOn">): boolean {
  return plan.analysis.goal !== "" || ranOn.sources.length > 0;
}

export const flagSchema = z.enum([
  "low-confidence",
  "fallback",
  "unresolved",
  "disliked",
  "corrected",
  "empty",
  "stopped",
  "failed",
]);
export type Flag = z.infer<typeof flagSchema>;

export const listQuerySchema = z.object({
  q: z.string().max(200).default(""),
  /** A turn must have them all. */
  flags: z
    .string()
    .transform((flags) => flags.split(",").filter(Boolean))
    .pipe(z.array(flagSchema))
    .default([]),
  session: z.string().max(100).optional(),
  after: cursorSchema.optional(),
});
export type ListQuery = z.infer<typeof listQuerySchema>;

const turnRowSchema = z.object({
  id: z.string(),
  sessionId: z.string(),
  createdAt: z.iso.datetime(),
  text: z.string(),
  status: turnStatusSchema,
  /** Null when no words were read. */
  confidence: z.number().nullable(),
  /** Null while it runs, and when it was not timed. */
  ms: z.number().nullable(),
  /** A fork copied it from another session. */
  copied: z.boolean(),
  flags: z.array(flagSchema),
});
export type TurnRow = z.infer<typeof turnRowSchema>;

export const turnPageSchema = z.object({ turns: z.array(turnRowSchema), next: nextSchema });
export type TurnPage = z.infer<typeof turnPageSchema>;

export const sessionPageSchema = z.object({
  sessions: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      updatedAt: z.iso.datetime(),
      turns: z.number(),
      shared: z.boolean(),
    }),
  ),
  next: nextSchema,
});
export type SessionPage = z.infer<typeof sessionPageSchema>;

const labelSchema = entitySchema
  .pick({ type: true, text: true, span: true, role: true })
  .extend({ value: z.string().trim().min(1, "Give every entity a value.").max(300) });
export type Label = z.infer<typeof labelSchema>;

/** Two readings of one thing may differ in their spans, as over a leading "the", and still agree. */
export function isSameLabel(a: Label, b: Label): boolean {
  return a.type === b.type && a.role === b.role && nameKey(a.value) === nameKey(b.value);
}

export const correctionRequestSchema = z.object({ entities: z.array(labelSchema).max(100) });

export const correctionQuerySchema = z.object({
  replaces: z.string().max(100).optional().describe("The `correctionVersion` last seen. Any other is left as it is."),
});

/** One line of the set that `npm run eval` scores. */
export const correctionSchema = z.object({
  text: z.string().min(1),
  entities: z.array(labelSchema),
  /** The answer that the message followed, since its names and phrases may point there. */
  shown: z.array(pickSchema).default([]),
});
export type Correction = z.infer<typeof correctionSchema>;

export const inspectionSchema = z.object({
  turn: turnSchema,
  /** Null for a turn that is running, was cut short or was copied by a fork. */
  trace: traceSchema.nullable(),
  session: z.object({ id: z.string(), title: z.string() }),
  /** By track id. */
  ratings: z.record(z.string(), ratingSchema),
  copied: turnRowSchema.shape.copied,
  correction: z.array(labelSchema).nullable(),
  /** Changes whenever the correction does. */
  correctionVersion: z.string(),
});
export type Inspection = z.infer<typeof inspectionSchema>;

export const signInRequestSchema = z.object({ token: z.string().trim() });

export const trialRequestSchema = understandRequestSchema.extend({ session: z.string().max(100).optional() });

export const trialSchema = traceSchema
  .pick({ byRules: true, byModel: true, fallback: true, timeline: true })
  .extend({ text: z.string(), understanding: understandingSchema, meanings: turnSchema.shape.meanings });
export type Trial = z.infer<typeof trialSchema>;

export const overviewQuerySchema = z.object({
  timeZone: z
    .string()
    .max(100)
    .refine((name) => !Number.isNaN(tzOffset(name, new Date())), "Name a time zone, such as America/Chicago.")
    .default("UTC")
    .describe("Where a day begins at midnight"),
});

/** Null where there was nothing to measure. */
const figure = z.number().nullable();

const figuresSchema = z.object({
  turns: z.number(),
  medianMs: figure,
  p95Ms: figure,
  fallbackRate: figure,
  confidence: figure,
  resolvedRate: figure,
  likes: z.number(),
  dislikes: z.number(),
});
export type Figures = z.infer<typeof figuresSchema>;

export const overviewSchema = z.object({
  /** The most turns that the figures cover, counting back from the latest. */
  window: z.number(),
  total: figuresSchema,
  periodMinutes: z.number(),
  /** Oldest first, with no gaps. */
  periods: z.array(figuresSchema.extend({ start: z.iso.datetime() })),
  /** How many typed messages fell in each tenth of confidence. */
  confidences: z.array(z.number()),
});
export type Overview = z.infer<typeof overviewSchema>;
