import { z } from "zod";
import { yearsSchema } from "@/lib/music/eras";
import { nameKey } from "@/lib/music/names";
import { TERM_KINDS } from "@/lib/music/vocabulary";

export const entityTypeSchema = z.enum(["artist", "track", "album", ...TERM_KINDS]);
export type EntityType = z.infer<typeof entityTypeSchema>;

/** By it, similar to it, tinged with it, not it. */
export const roleSchema = z.enum(["want", "like", "blend", "avoid"]);
export type Role = z.infer<typeof roleSchema>;

export const LONGEST_VALUE = 300;

/** One thing asked for or ruled out, as an entity of a message and the `wish` action have it. */
export const wishSchema = z.object({
  type: entityTypeSchema,
  value: z.string().min(1).max(LONGEST_VALUE),
  role: roleSchema,
  /** Whose track or album it is. */
  artist: z.string().max(LONGEST_VALUE).optional(),
  years: yearsSchema.optional(),
});
export type Wish = z.infer<typeof wishSchema>;

/** Two artists' songs of one title are two things. */
export function wishId({ type, value, artist }: Pick<Wish, "type" | "value" | "artist">): string {
  return [type, ...[value, artist ?? []].flat().map(nameKey)].join(":");
}

export function isName(wish: { type: string }): boolean {
  return wish.type === "artist" || wish.type === "track" || wish.type === "album";
}
