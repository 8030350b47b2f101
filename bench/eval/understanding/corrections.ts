import { readFileSync } from "node:fs";
import { z } from "zod";
import { type Correction, correctionSchema, isSameLabel } from "@/lib/contracts/admin";
import { pickSchema } from "@/lib/contracts/memory";
import { emptyMemory, step } from "@/lib/memory/memory";
import { makeTrack } from "@/lib/music/track";
import type { Understand } from "./public-scores";
import { type Row, Tally } from "./scores";

/** A file outlasts the version that wrote it, so any fact of a track but its names may be missing. */
const shownSchema = pickSchema
  .partial()
  .required({ artist: true, title: true })
  .transform((known) => ({ reason: "", ...makeTrack(known.artist, known.title), ...known }));
const lineSchema = correctionSchema.extend({ shown: z.array(shownSchema).default([]) });

/** The file that the admin page gives. */
export function readCorrections(file: string): Correction[] {
  const lines = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file)).split(/\r\n?|\n/);
  const corrections = lines.flatMap((line, index) => {
    try {
      return line.trim() ? [lineSchema.parse(JSON.parse(line))] : [];
    } catch (cause) {
      const fault = cause instanceof z.ZodError ? z.prettifyError(cause) : "Each line must be one JSON object.";
      throw new Error(
        `Line ${index + 1} of ${file} is not a correction. Mend it, or download the file again.\n${fault}`,
        { cause },
      );
    }
  });
  if (corrections.length === 0) throw new Error(`${file} is empty. Correct a turn on the admin page first.`);
  return corrections;
}

export async function scoreCorrections(corrections: readonly Correction[], understand: Understand): Promise<Row[]> {
  const tally = new Tally();
  let whole = 0;
  for (const { text, entities: labels, shown } of corrections) {
    const { entities } = await understand(text, step(emptyMemory(), { type: "turn", query: null, tracks: shown }));
    const before = tally.right;
    tally.add(entities, labels, isSameLabel);
    if (tally.right - before === Math.max(entities.length, labels.length)) whole++;
  }
  const n = corrections.length;
  return [
    { measure: "Corrected entities, F1", value: tally.f1, target: "", n },
    { measure: "Corrected messages read wholly right", value: whole / n, target: "", n },
  ];
}
