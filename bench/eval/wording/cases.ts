import path from "node:path";
import { z } from "zod";
import { intentSchema } from "@/lib/contracts/understanding";
import { readDataFile } from "@/lib/formats/data-files";
import { readPlainCases } from "../understanding/own-cases";

const names = z.array(z.string().min(1)).default([]);
const whole = z.coerce.number().int().positive();
const positions = z.array(whole).default([]);
const flag = z.stringbool().optional();

/** "artist Drake", or a field alone for any value of it. */
const thingSchema = z.string().transform((text) => {
  if (text === "explicit") return { field: "quality", value: text };
  const [field = "", ...words] = text.split(" ");
  return { field: field === "years" ? "era" : field, value: words.join(" ") };
});
export type Thing = z.infer<typeof thingSchema>;

/** "blend genre jazz". */
const heldSchema = z
  .string()
  .transform((text) => ({ role: text.split(" ")[0], thing: text.replace(/^\S+ /, "") }))
  .pipe(z.object({ role: z.enum(["want", "like", "blend", "less"]), thing: thingSchema }));
export type Held = z.infer<typeof heldSchema>;

/** A message, and what its answer must do. For a name, "#2" is the second track of the answer before, or its artist. */
export const caseSchema = z.strictObject({
  /** Earlier messages, which are not judged. */
  before: names,
  say: z.string().min(1),
  by: names,
  like: names,
  /** Either `by` or `like` will do. */
  about: names,
  /** Played, or started from. An album counts too. */
  song: names,
  genre: names,
  feel: z.enum(["calm", "lively", "happy", "sad", "angry", "romantic", "dark"]).optional(),
  years: z.tuple([whole, whole]).optional(),
  place: z.string().optional(),
  voice: z.enum(["female", "male", "instrumental"]).optional(),
  /** Every ban that the message makes. */
  out: z.array(thingSchema).default([]),
  /** The bans outlast the conversation. */
  lasting: flag,
  /** Only mentioned, so neither wanted nor ruled out. */
  ignored: z.array(thingSchema).default([]),
  count: whole.optional(),
  shift: z.enum(["calmer", "livelier", "darker", "brighter", "older", "newer", "obscurer", "better-known"]).optional(),
  praised: positions,
  disliked: positions,
  topic: z.enum(["kept", "dropped"]).optional(),
  /** The query gains nothing and loses nothing. */
  same: flag,
  tracks: flag,

  // The rest are for the plain sentences, whose labels say more than an answer can show.
  /** Criteria of the query. */
  holds: z.array(heldSchema).default([]),
  /** No name or term is wanted beyond those that the case lists. */
  only: flag,
  /** The only fields that were labelled, so that a wish or ban in another is no fault. */
  labelled: z.array(z.string()).optional(),
  intent: intentSchema.optional(),
  /** No ban is left. */
  lifted: flag,
  /** The shown tracks that a question is about. */
  asks: positions,
});
export type Case = z.infer<typeof caseSchema>;

const ROLES: Record<string, string> = { "": "want", "~": "like", "+": "blend" };

export function readCases(set: "development" | "frozen" | "plain"): Case[] {
  try {
    return readDataFile(path.join(import.meta.dirname, `${set}.yaml`), z.array(caseSchema));
  } catch (error) {
    // A parser's complaint quotes the file.
    throw set === "frozen" ? new Error("frozen.yaml is not valid.") : error;
  }
}

/** The plain sentences, and the plain requests that the understanding suite scores by their entities. */
export function readAllPlain(): Case[] {
  return [...readCases("plain"), ...readPlainCases().map(({ text, entities }) => caseOfLabels(text, entities))];
}

function caseOfLabels(say: string, labels: string[]): Case {
  const signed = labels.map((label) => ({
    sign: /^[-~+]/.exec(label)?.[0] ?? "",
    thing: label.replace(/^[-~+]| \*$/g, ""),
  }));
  return caseSchema.parse({
    say,
    out: signed.filter(({ sign }) => sign === "-").map(({ thing }) => thing),
    holds: signed.filter(({ sign }) => sign !== "-").map(({ sign, thing }) => `${ROLES[sign]} ${thing}`),
    only: "true",
    labelled: ["artist", "track", "album", "genre", "mood", "activity", "era"],
  });
}
