import { z } from "zod";
import { trackSchema, workSchema } from "@/lib/music/track";
import { LONGEST_VALUE } from "./wish";

export const DEFAULT_COUNT = 3;
export const PLAYLIST_COUNT = 10;
export const MAX_COUNT = 25;
export const MOST_GROUPS = 10;
export const MOST_EDITS = 40;

export const trackIdSchema = z.string().min(1).max(700);
export const ratingSchema = z.enum(["like", "dislike", "none"]);
export type Rating = z.infer<typeof ratingSchema>;

const words = z.string().min(1).max(LONGEST_VALUE);

/** Both ends count. `name` is the vocabulary's, where the range has one: "jazz age". */
export const rangeSchema = z.object({ from: z.number(), to: z.number(), name: words.optional() });
export type Range = z.infer<typeof rangeSchema>;

/** Each field of `lib/query/fields` takes one of these. */
const valueSchema = z.union([words, z.number(), z.boolean(), rangeSchema, workSchema]);
export type Value = z.infer<typeof valueSchema>;

export const criterionSchema = z.object({
  field: z.string().max(40),
  op: z.enum(["is", "not", "near"]),
  value: valueSchema,
  /** A `must` is never broken, a `should` only with a note, and a `lean` just counts towards the score. */
  strength: z.enum(["must", "should", "lean"]),
  origin: z.enum(["said", "implied", "profile"]),
  /** How many later changes it has outlasted. */
  age: z.int(),
  /** Groups are alternatives: "80s synthpop or 90s grunge". */
  group: z
    .int()
    .min(0)
    .max(MOST_GROUPS - 1)
    .optional(),
  /** The listener's own. */
  words: words.optional(),
  /** The shown track that it points at. */
  track: trackSchema.optional(),
  /** What an implied lean counts for. */
  weight: z.number().optional(),
});
export type Criterion<V = Value> = Omit<z.infer<typeof criterionSchema>, "value"> & { value: V };
export type Op = Criterion["op"];
export type Strength = Criterion["strength"];

export const querySchema = z.object({ criteria: z.array(criterionSchema), size: z.object({ tracks: z.int() }) });
export type Query = z.infer<typeof querySchema>;

export const EMPTY_QUERY: Query = { criteria: [], size: { tracks: DEFAULT_COUNT } };

/** Along a field's scale, or from one strength to the next. */
export const directionSchema = z.enum(["less", "more", "looser", "firmer"]);
export type Direction = z.infer<typeof directionSchema>;

const chipId = z.string().max(800);

const addSchema = criterionSchema
  .pick({ field: true, op: true, value: true, strength: true, group: true, words: true })
  .partial({ strength: true })
  .extend({
    type: z.literal("add"),
    implied: z.boolean().optional(),
    trackId: trackIdSchema.optional(),
    /** Makes a ban outlast the session. */
    forever: z.boolean().optional(),
  });
export type Add = z.infer<typeof addSchema>;

/** All that a message, button, recipe or assistant can do to a query. */
export const editSchema = z.discriminatedUnion("type", [
  addSchema,
  z.object({ type: z.literal("drop"), id: chipId }),
  /** `target` is a chip's id, or a field that is measured from `trackIds`: "slower than the second one". */
  z.object({
    type: z.literal("shift"),
    target: chipId,
    direction: directionSchema,
    trackIds: z.array(trackIdSchema).max(100).optional(),
  }),
  /** A new subject keeps the occasion and the limits, a new topic only the bans, and `all` nothing. */
  z.object({ type: z.literal("reset"), scope: z.enum(["subject", "topic", "all"]) }),
  z.object({ type: z.literal("resize"), tracks: z.int().min(1).max(MAX_COUNT) }),
  z.object({ type: z.literal("rate"), trackId: trackIdSchema, rating: ratingSchema }),
]);
export type Edit = z.infer<typeof editSchema>;

/** As "Widen the search" does. */
export function onlyLoosens(edits: readonly Edit[]): boolean {
  return edits.every((edit) => edit.type === "shift" && edit.direction === "looser");
}
