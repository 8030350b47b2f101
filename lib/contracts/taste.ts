import { z } from "zod";
import { errorSchema } from "./api";
import { historySchema, tasteSchema } from "./memory";

export const MAX_UPLOAD_MB = 400;
export const TOO_LARGE = `A file may be ${MAX_UPLOAD_MB} MB at most. Give it in parts.`;

const affinityKindSchema = z.enum(["artists", "genres", "activities"]);
export type AffinityKind = z.infer<typeof affinityKindSchema>;

const affinitySchema = z.object({ name: z.string(), label: z.string(), weight: z.number() });
export type Affinity = z.infer<typeof affinitySchema>;

export const historyServiceSchema = z.enum(["lastfm", "listenbrainz"]);
export type HistoryService = z.infer<typeof historyServiceSchema>;

const importSchema = z.object({ id: z.string(), label: z.string(), plays: z.number(), songs: z.number() });
export type HistoryImport = z.infer<typeof importSchema>;

/** A listener's profile and history, as the page shows them. */
export const tasteViewSchema = z.object({
  /** Strongest first. A weight below zero is a dislike. */
  affinities: z.record(affinityKindSchema, z.array(affinitySchema)),
  trail: tasteSchema.shape.trail,
  blocks: z.array(z.object({ id: z.string(), label: z.string() })),
  history: z.object({
    imports: z.array(importSchema),
    artists: z.number(),
    songs: z.number(),
    mostPlayed: historySchema.shape.artists,
    /** Those that are switched on. */
    services: z.array(historyServiceSchema),
  }),
});
export type TasteView = z.infer<typeof tasteViewSchema>;

export const tasteEditSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("allow"), wishId: z.string().min(1).max(700) }),
  z.object({ type: z.literal("forget"), kind: affinityKindSchema, name: z.string().min(1).max(700) }),
  z.object({ type: z.literal("reset-taste") }),
]);
export type TasteEdit = z.infer<typeof tasteEditSchema>;

export const uploadQuerySchema = z.object({ name: z.string().trim().min(1).max(255).default("A file") });

export const userImportSchema = z.object({
  service: historyServiceSchema,
  user: z.string().trim().min(1, "Give a user name.").max(100),
});
export type UserImport = z.infer<typeof userImportSchema>;

export const importedSchema = importSchema.extend({
  /** It had been imported before, and took its own place. */
  repeated: z.boolean(),
  /** Skipped tracks, podcasts and entries that name no song. */
  leftOut: z.number(),
  /** The files of a zip that were no history. */
  passedOver: z.number(),
});
export type Imported = z.infer<typeof importedSchema>;

/** A line of JSON for each event: the share read so far, again and again, and last the result or the refusal. */
export const IMPORT_STREAM = "application/x-ndjson";
export const importEventSchema = z.union([
  z.object({ progress: z.number() }),
  z.object({ imported: importedSchema }),
  errorSchema,
]);
export type ImportEvent = z.infer<typeof importEventSchema>;
