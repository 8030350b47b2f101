import { z } from "zod";
import { yearsSchema } from "@/lib/music/eras";
import { choiceSchema, flowSchema } from "./action";
import { criterionSchema } from "./query";
import { entityTypeSchema, roleSchema } from "./wish";

const spanSchema = z.tuple([z.number().int(), z.number().int()]);
export type Span = z.infer<typeof spanSchema>;

export const entitySchema = z.object({
  type: entityTypeSchema,
  text: z.string(),
  span: spanSchema,
  /** A vocabulary term's name or the catalogue's spelling; otherwise as typed. */
  value: z.string(),
  role: roleSchema,
  confidence: z.number(),
  /** An era's years. */
  years: yearsSchema.optional(),
  /** "Never again": the ban outlasts the session. */
  forever: z.literal(true).optional(),
  /** It was asked for by ruling out its opposite: "no vocals". */
  inverted: z.literal(true).optional(),
});
export type Entity = z.infer<typeof entitySchema>;

export const intentSchema = z.enum([
  /** Wants tracks: a new request, a change to the last one, or just more. */
  "recommend",
  /** Only says what they think of tracks, or rules something out. */
  "feedback",
  /** "Why that one?" */
  "explain",
  /** "What genre is this?" */
  "identify",
  /** Changes the playlist or an answer in place: keeps, swaps, removes, moves or renames. */
  "edit",
  /** Lifts an avoid or a block on the entities: "Coldplay is fine again". */
  "allow",
  "undo",
  "start-over",
  /** Cannot be answered until `question` is. */
  "clarify",
  "greeting",
  "thanks",
  "help",
  "off-topic",
]);
export type Intent = z.infer<typeof intentSchema>;

/** What the listener wants done with the tracks that a phrase points at. */
export const stanceSchema = z.enum([
  "similar",
  "same-artist",
  "praise",
  "dislike",
  "avoid-artist",
  "ask",
  "keep",
  "swap",
  "remove",
  "move",
]);
export type Stance = z.infer<typeof stanceSchema>;

const referenceSchema = z.object({
  text: z.string(),
  span: spanSchema,
  /** Empty when there is nothing to point at. */
  trackIds: z.array(z.string()),
  stance: stanceSchema,
  /** Set for "these" or "more", which mean an answer as a whole even when it has one track. */
  plural: z.literal(true).optional(),
  /** Set for "like him" or "like that band", which liken to the artist and not to the one track. */
  person: z.literal(true).optional(),
  forever: entitySchema.shape.forever,
});
export type Reference = z.infer<typeof referenceSchema>;

/** A move away from the last answer: "slower", "older", "less electronic", "too heavy". */
export const adjustmentSchema = z.object({
  text: z.string(),
  axis: z.enum(["energy", "valence", "popularity", "year", "length", "genre", "mood"]),
  direction: z.enum(["more", "less"]),
  /** The genre or mood, on those two axes. */
  value: z.string().nullable(),
  /** It asks who influenced someone, or whom they did. */
  lineage: z.literal(true).optional(),
});
export type Adjustment = z.infer<typeof adjustmentSchema>;

export const likenessSchema = z.object({
  closeness: z.enum(["exact", "close", "loose"]),
  aspects: z.array(z.enum(["style", "mood", "energy", "voice", "era", "lyrics", "instruments"])),
});
export type Likeness = z.infer<typeof likenessSchema>;

const preferencesSchema = z.object({
  novelty: z.enum(["familiar", "obscure"]).nullable().default(null),
  /** "New" as in not heard before. "New" as in recent is an era entity. */
  newToMe: z.boolean().default(false),
  deepCuts: z.boolean().default(false),
  surprise: z.boolean().default(false),
  likeness: likenessSchema.nullable().default(null),
  adjustments: z.array(adjustmentSchema).default([]),
  /** Of an artist's career. */
  period: z.enum(["early", "late"]).nullable().default(null),
  /** The film, series or game whose music is wanted. */
  soundtrack: z.string().nullable().default(null),
  count: z.number().int().nullable().default(null),
  /** Some ban of this message outlasts the session. */
  forever: z.boolean().default(false),
  /** "No, I meant…": this message replaces the last one. */
  correction: z.boolean().default(false),
  /** "Something similar": others like whoever is being played. */
  kindred: z.boolean().default(false),
  /** The chips that the message lets go of: "forget the 90s". */
  dropped: z.array(z.string()).optional(),
  links: z.array(z.string()).default([]),
  /** Lengths and tempos, and phrases that ask for something that no field covers. */
  limits: z
    .array(
      criterionSchema
        .pick({ field: true, value: true })
        .extend({ op: criterionSchema.shape.op.optional(), text: z.string(), span: spanSchema }),
    )
    .default([]),
});
export type Preferences = z.infer<typeof preferencesSchema>;

export const complexitySchema = z.enum(["simple", "medium", "complex"]);

/** One message alone. */
export const understandingSchema = z.object({
  intent: intentSchema,
  entities: z.array(entitySchema).default([]),
  /** Which artist a track or album is by, as the entities' values. */
  relations: z.array(z.object({ work: z.string(), artist: z.string() })).default([]),
  references: z.array(referenceSchema).default([]),
  preferences: preferencesSchema.prefault({}),
  /** What a question asks for: "year", "meaning", "lyric". */
  fact: z.string().optional(),
  flow: flowSchema.default("new"),
  complexity: complexitySchema.default("simple"),
  /** The sides of a many-sided request: "the Beatles", "working out". */
  facets: z.array(z.object({ text: z.string(), span: spanSchema })).default([]),
  question: z
    .object({ text: z.string(), choices: z.array(choiceSchema) })
    .nullable()
    .default(null),
  confidence: z.number().default(1),
  by: z.enum(["model", "rules"]).default("rules"),
});
export type Understanding = z.infer<typeof understandingSchema>;

/** The track that a message asks to swap, when it is just one. */
export function swappedIn({ intent, references }: Pick<Understanding, "intent" | "references">): string | undefined {
  const ids = new Set(references.flatMap(({ stance, trackIds }) => (stance === "swap" ? trackIds : [])));
  return intent === "edit" && ids.size === 1 ? [...ids][0] : undefined;
}

export function makeUnderstanding(known: z.input<typeof understandingSchema>): Understanding {
  return understandingSchema.parse(known);
}
