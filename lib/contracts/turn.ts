import { z } from "zod";
import { sourceNameSchema, trackSchema } from "@/lib/music/track";
import { actionSchema, choiceSchema } from "./action";
import { pickSchema } from "./memory";
import { advocateSchema, IDLE_PLAN, planSchema, scoresSchema } from "./plan";
import { directionSchema, querySchema } from "./query";
import { understandingSchema } from "./understanding";

export const agentSchema = z.enum(["planner", "genre-mood", "discovery", "judge"]);
export type Agent = z.infer<typeof agentSchema>;

export const trackLabelSchema = trackSchema.pick({ id: true, title: true, artist: true });
export type TrackLabel = z.infer<typeof trackLabelSchema>;

export const argumentSchema = z.object({
  agent: agentSchema,
  kind: z.enum(["plan", "nominate", "object", "rule"]),
  trackId: z.string().nullable(),
  text: z.string(),
  track: trackLabelSchema.nullable(),
  /** On a ruling: whether the objection to this track stands. */
  upheld: z.boolean().nullable(),
  by: z.enum(["model", "rules"]),
});
export type Argument = z.infer<typeof argumentSchema>;

/** A track that reached the judge, and how it fared. */
const contenderSchema = trackLabelSchema.extend({
  year: z.number().nullable(),
  popularity: z.number().nullable(),
  nominatedBy: z.array(advocateSchema),
  /** Each from 0 to 1. `score` is their sum under the plan's weights. */
  criteria: scoresSchema,
  score: z.number(),
  evidence: z.array(z.object({ text: z.string(), from: z.enum([...sourceNameSchema.options, "model"]) })),
  /** Null for a winner. */
  lostBecause: z.string().nullable(),
});
export type Contender = z.infer<typeof contenderSchema>;

/** One criterion of the query in force. The `remove-chip` action takes its id. */
const chipSchema = z.object({
  id: z.string(),
  label: z.string(),
  kind: z.enum(["wish", "seed", "avoid", "dial"]),
  /** Chips of different groups are alternatives. */
  group: z.int().optional(),
  /** What a `shift` edit can do to it. */
  shifts: z.array(z.object({ direction: directionSchema, label: z.string() })),
});
export type Chip = z.infer<typeof chipSchema>;

export const turnStatusSchema = z.enum(["running", "done", "stopped", "failed"]);

export const turnSchema = z.object({
  id: z.string(),
  createdAt: z.iso.datetime(),
  /** What was typed, or a caption for the action. */
  text: z.string(),
  action: actionSchema.nullable().default(null),
  /** The count that was sent with it, so that a retry asks for the same. */
  count: z.number().int().nullable().default(null),
  status: turnStatusSchema.default("running"),
  understanding: understandingSchema.prefault({ intent: "recommend" }),
  /** Where the conversation stands after this turn; null when the turn did not move it. */
  query: querySchema.nullable().default(null),
  chips: z.array(chipSchema).default([]),
  /** What each pointing phrase was taken to mean. */
  meanings: z.array(z.object({ phrase: z.string(), meaning: z.string() })).default([]),
  plan: planSchema.default(IDLE_PLAN),
  /** Each advocate's best finds so far. */
  shortlists: z.partialRecord(advocateSchema, z.array(trackLabelSchema)).default({}),
  debate: z.array(argumentSchema).default([]),
  contenders: z.array(contenderSchema).default([]),
  tracks: z.array(pickSchema).default([]),
  reply: z.string().default(""),
  notes: z.array(z.string()).default([]),
  /** Answers to the reply's question, or suggested follow-ups. */
  choices: z.array(choiceSchema).default([]),
  ranOn: z
    .object({ model: z.string().nullable(), sources: z.array(sourceNameSchema) })
    .default({ model: null, sources: [] }),
  /** The wording draws on the listener's profile or history, so a visitor gets the tracks without it. */
  personal: z.boolean().default(false),
  usage: z
    .object({ ms: z.number(), modelCalls: z.number(), sourceCalls: z.number() })
    .default({ ms: 0, modelCalls: 0, sourceCalls: 0 }),
});
export type Turn = z.infer<typeof turnSchema>;

export function makeTurn(known: z.input<typeof turnSchema>): Turn {
  return turnSchema.parse(known);
}
