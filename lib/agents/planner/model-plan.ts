import { z } from "zod";
import type { Memory } from "@/lib/contracts/memory";
import { explanationStyleSchema, scopeSchema } from "@/lib/contracts/plan";
import { latestAnswer } from "@/lib/memory/memory";
import { chipsOf } from "@/lib/query/chips";
import { modelReadingSchema, READING_INSTRUCTIONS } from "@/lib/understanding/model-reading";
import type { TurnRun } from "../turn-run";

const TRACKS_RECALLED = 10;
const CHIPS_RECALLED = 16;

const strategySchema = z.object({
  goal: z.string().describe("What the listener is after, in one short sentence"),
  genres: z.array(z.string()).describe("Up to 4"),
  moods: z.array(z.string()).describe("Up to 3"),
  energy: z.number().nullable().describe("0 still to 1 flat out; null if it does not matter"),
  obscurity: z.number().describe("0 household names to 1 obscure; about 0.4 unless they ask"),
  scope: scopeSchema.describe("How far to stray from a seed"),
  leads: z.array(z.object({ artist: z.string(), title: z.string().nullable() })).describe("Up to 8"),
  weights: z.object({ fit: z.number(), kinship: z.number(), novelty: z.number(), standing: z.number() }),
  variety: z
    .object({ genres: z.number(), decades: z.number() })
    .describe("How many different ones the answer should span, 1 to 3"),
  explanation: explanationStyleSchema,
  strict: z.boolean().describe("True only if the listener insists on exact matches"),
});
export type Strategy = z.infer<typeof strategySchema>;

const plannerSchema = z.object({ reading: modelReadingSchema, strategy: strategySchema });

const INSTRUCTIONS = `You are the planner of a music recommender. Read the listener's message, then plan the search that two advocates and a judge will carry out.

READING
${READING_INSTRUCTIONS}

STRATEGY, for the whole request as it now stands
genres, moods, energy: turn the wish into sound, above all when it names a scene, a feeling or a song instead of a genre.
leads: your own best recommendations, as real songs with exact titles, each by a different artist unless songs by one artist are wanted. Mix the sure thing with what a devotee would suggest. Respect every limit and ban. Leave out what was just shown, and the artist whose likes are wanted. Each lead is looked up, and dropped if it does not exist.
weights, summing to 1: fit = answers the described sound; kinship = close to a named seed (0 without one); novelty = as obscure or familiar as wanted; standing = among its artist's best.
If no tracks are wanted, leave the lists empty and the numbers 0. If you do not know a named artist, do not guess at their sound.`;

/** The planner's one model call. Its prompt does not grow with the conversation. */
export function askPlanner(text: string, memory: Memory, run: TurnRun): Promise<z.infer<typeof plannerSchema> | null> {
  const chips = chipsOf(memory.query, run.deps.vocabulary).slice(0, CHIPS_RECALLED);
  const shown = latestAnswer(memory).slice(0, TRACKS_RECALLED);
  const prompt = [
    `Year: ${new Date().getFullYear()}`,
    `In force so far: ${chips.map(({ label }) => label).join("; ") || "nothing"}`,
    `Latest answer: ${shown.map(({ artist, title }, index) => `${index + 1}. ${JSON.stringify(`${artist} – ${title}`)}`).join(" ") || "none yet"}`,
    `Message: ${JSON.stringify(text)}`,
  ].join("\n");
  return run.ask("planner", { caller: "planner", system: INSTRUCTIONS, prompt, schema: plannerSchema });
}
