import { z } from "zod";
import { editSchema, MOST_EDITS, trackIdSchema } from "./query";
import { wishSchema } from "./wish";

export const flowSchema = z.enum(["narrow", "add", "new"]);
export type Flow = z.infer<typeof flowSchema>;

/** What a button, chip or recipe sends in place of text. */
export const actionSchema = z.discriminatedUnion("type", [
  /** Most of the others are short for some edits. */
  z.object({ type: z.literal("edit"), edits: z.array(editSchema).min(1).max(MOST_EDITS) }),
  z.object({ type: z.literal("more") }),
  z.object({ type: z.literal("more-like"), trackId: trackIdSchema }),
  /** Replaces one track of an answer and keeps the others. */
  z.object({ type: z.literal("swap"), trackId: trackIdSchema }),
  z.object({
    type: z.literal("wish"),
    flow: flowSchema,
    wishes: z.array(wishSchema).min(1).max(12),
    /** Makes the avoids among them outlast the session. */
    forever: z.boolean().optional(),
  }),
  z.object({
    type: z.literal("adjust"),
    axis: z.enum(["energy", "valence", "popularity"]),
    direction: z.enum(["more", "less"]),
  }),
  /** The dial from familiar (0) to obscure (1). */
  z.object({ type: z.literal("dial"), obscurity: z.number().min(0).max(1) }),
  z.object({ type: z.literal("remove-chip"), chipId: z.string().max(800) }),
  z.object({
    type: z.literal("recipe"),
    prompt: z.string().max(100),
    values: z.record(z.string(), z.string().trim().min(1).max(300)),
  }),
  /** More in the vein of the playlist. The turn's count says how many. */
  z.object({ type: z.literal("fill") }),
  z.object({ type: z.literal("new-for-me") }),
  /** Lifts an avoid or a block, and asks again. */
  z.object({ type: z.literal("allow"), wishId: z.string().max(700) }),
  z.object({ type: z.literal("undo") }),
  z.object({ type: z.literal("start-over") }),
]);
export type Action = z.infer<typeof actionSchema>;

export const choiceSchema = z.object({ label: z.string(), action: actionSchema });
export type Choice = z.infer<typeof choiceSchema>;
