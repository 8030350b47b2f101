import { z } from "zod";
import { briefSchema } from "./brief";
import { trackLabelSchema } from "./turn";
import { understandingSchema } from "./understanding";

const timingSchema = z.object({
  kind: z.enum(["stage", "model", "source"]),
  name: z.string(),
  /** Since the turn began. */
  startMs: z.number(),
  ms: z.number(),
  /** Why it failed; null when it did not. */
  failure: z.string().nullable(),
  tokens: z.object({ input: z.number(), output: z.number() }).nullable(),
});
export type Timing = z.infer<typeof timingSchema>;

/** What the admin page shows beyond the turn. */
export const traceSchema = z.object({
  byRules: understandingSchema.nullable(),
  /** The model's own reading, before code corrected it. */
  byModel: understandingSchema.nullable(),
  /** Why rules stood in for a configured model. */
  fallback: z.string().nullable(),
  brief: briefSchema.nullable(),
  /** A sample of the finds that the gate removed before the debate. */
  ruledOut: z.array(trackLabelSchema.extend({ because: z.string() })),
  timeline: z.array(timingSchema),
});
export type Trace = z.infer<typeof traceSchema>;
