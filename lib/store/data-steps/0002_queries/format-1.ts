// What versions 0.1.0 and 0.2.0 stored, as far as it changes. All else passes through.
import { z } from "zod";

export const trackSchema = z.looseObject({ id: z.string(), title: z.string(), artist: z.string() });
export type Track = z.infer<typeof trackSchema>;

export const NAMES = ["artist", "track", "album"];
const TERMS = ["genre", "mood", "activity", "era", "instrument", "voice", "place", "language", "theme", "quality"];

const wishSchema = z.object({
  type: z.enum([...NAMES, ...TERMS]),
  value: z.string().min(1),
  role: z.enum(["want", "like", "blend", "avoid"]),
  artist: z.string().optional(),
  years: z.object({ from: z.int(), to: z.int() }).optional(),
  track: trackSchema.optional(),
});
export type Wish = z.infer<typeof wishSchema>;

const wishes = z.array(wishSchema).default([]);
const tracks = z.array(trackSchema).default([]);

const dialsSchema = z.object({
  obscurity: z.number().nullish(),
  energy: z.number().nullish(),
  valence: z.number().nullish(),
  likeness: z.object({ closeness: z.enum(["exact", "close", "loose"]), aspects: z.array(z.string()) }).nullish(),
  less: wishes,
  period: z.enum(["early", "late"]).nullish(),
  soundtrack: z.string().nullish(),
  deepCuts: z.boolean().optional(),
  newToMe: z.boolean().optional(),
  surprise: z.boolean().optional(),
});
export type Dials = z.infer<typeof dialsSchema>;

const topicSchema = z.object({ wishes, dials: dialsSchema.prefault({}), avoids: wishes });
export type Topic = z.infer<typeof topicSchema>;

export const memorySchema = z.looseObject({
  topic: topicSchema.prefault({}),
  earlierTopics: z.array(topicSchema).default([]),
  firstAnswer: tracks,
  answers: z.array(tracks).default([]),
  /** Version 0.1.0 kept no such list, and let "undo" lift any block. */
  blocked: z.array(z.string()).optional(),
});

export const profileSchema = z.looseObject({ blocks: wishes });

const actionSchema = z.looseObject({ type: z.string(), chipId: z.string().optional(), wishId: z.string().optional() });
export type Action = z.infer<typeof actionSchema>;

const understandingSchema = z.looseObject({ preferences: z.looseObject({}).default({}) });
export type Understanding = z.infer<typeof understandingSchema>;

const chipSchema = z.object({ id: z.string(), label: z.string(), kind: z.enum(["wish", "seed", "avoid", "dial"]) });
export type Chip = z.infer<typeof chipSchema>;

export const turnSchema = z.looseObject({
  id: z.string(),
  action: actionSchema.nullable().default(null),
  understanding: understandingSchema,
  topic: topicSchema.nullable().default(null),
  chips: z.array(chipSchema).default([]),
  tracks,
  choices: z.array(z.looseObject({ action: actionSchema })).default([]),
});

const briefSchema = z.looseObject({
  constraints: z.object({ avoids: wishes, blocks: wishes }),
  wishes,
  dials: dialsSchema,
  anchors: z.array(z.looseObject({ wish: wishSchema, tracks })),
});
export type Brief = z.infer<typeof briefSchema>;

export const traceSchema = z
  .looseObject({
    byRules: understandingSchema.nullable(),
    byModel: understandingSchema.nullable(),
    brief: briefSchema.nullable(),
  })
  .nullable();

export const correctionSchema = z.looseObject({ shown: tracks });

/** Version 0.1.0 kept no marks. */
export const historyImportSchema = z.looseObject({ marks: z.array(z.unknown()).default([]) });

export const importedTrackSchema = z.looseObject({ title: z.string(), credits: z.array(z.string()) });
