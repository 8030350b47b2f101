import path from "node:path";
import { z } from "zod";
import type { Memory } from "@/lib/contracts/memory";
import type { Entity } from "@/lib/contracts/understanding";
import { readDataFile } from "@/lib/formats/data-files";
import { emptyMemory, step } from "@/lib/memory/memory";
import { voiceSchema } from "@/lib/music/artist";
import { nameKey } from "@/lib/music/names";
import { makeTrack } from "@/lib/music/track";
import type { Understand } from "./public-scores";
import { type Row, Tally } from "./scores";

const names = z.array(z.string()).default([]);
const trackSchema = z.object({
  artist: z.string(),
  title: z.string(),
  year: z.coerce.number(),
  energy: z.coerce.number(),
  genres: names,
  moods: names,
  instruments: names,
  voice: voiceSchema.nullable().default(null),
  country: z.string(),
});
const referenceFileSchema = z.object({
  answers: z.array(z.array(trackSchema)),
  groups: z.array(
    z.object({ played: z.string().optional(), rated: z.string().optional(), cases: z.record(z.string(), names) }),
  ),
});

export type ReferenceCase = { text: string; memory: Memory; trackIds: string[] };
export type PlainCase = { text: string; entities: string[] };

const COMMON_TYPES = new Set(["artist", "track", "album", "genre", "mood", "activity", "era"]);

export function readReferenceCases(): ReferenceCase[] {
  const { answers, groups } = readDataFile(path.join(import.meta.dirname, "references.yaml"), referenceFileSchema);
  const shown = answers.map((answer) =>
    answer.map(({ artist, title, ...facts }) => ({
      ...makeTrack(artist, title, { ...facts, instrumental: facts.voice === null }),
      reason: "",
    })),
  );
  const idOf = (title: string): string => shown.flat().find((track) => track.title === title)?.id ?? title;
  const start = shown.reduce((memory, tracks) => step(memory, { type: "turn", query: null, tracks }), emptyMemory());
  return groups.flatMap(({ played, rated, cases }) => {
    const heard = played ? step(start, { type: "play", trackId: idOf(played) }) : start;
    const memory = rated ? step(heard, { type: "refer", trackId: idOf(rated) }) : heard;
    return Object.entries(cases).map(([text, titles]) => ({ text, memory, trackIds: titles.map(idOf) }));
  });
}

export function readPlainCases(): PlainCase[] {
  const cases = readDataFile(path.join(import.meta.dirname, "plain-requests.yaml"), z.record(z.string(), z.string()));
  return Object.entries(cases).map(([text, labels]) => ({ text, entities: labels.split("; ").filter(Boolean) }));
}

export async function scoreReferences(cases: readonly ReferenceCase[], understand: Understand): Promise<Row[]> {
  let right = 0;
  for (const { text, memory, trackIds } of cases) {
    const { references } = await understand(text, memory);
    const found = new Set(references.flatMap((reference) => reference.trackIds));
    if (found.size === trackIds.length && trackIds.every((id) => found.has(id))) right++;
  }
  return [
    { measure: "References resolved (model-labelled)", value: right / cases.length, target: "≥ 0.97", n: cases.length },
  ];
}

export async function scorePlainRequests(cases: readonly PlainCase[], understand: Understand): Promise<Row[]> {
  const tally = new Tally();
  for (const { text, entities: labels } of cases) {
    const { entities } = await understand(text, emptyMemory());
    tally.add(
      entities.filter(({ type }) => COMMON_TYPES.has(type)),
      labels,
      isLabelledAs,
    );
  }
  return [
    { measure: "Entities of plain requests, F1 (model-labelled)", value: tally.f1, target: "≥ 0.95", n: cases.length },
  ];
}

/** A label is a role's sign, a type and a value: "-genre country". */
function isLabelledAs({ type, role, value }: Entity, label: string): boolean {
  const sign = { want: "", like: "~", blend: "+", avoid: "-" }[role];
  const [head, ...words] = label.split(" ");
  return head === `${sign}${type}` && ["*", nameKey(value)].includes(nameKey(words.join(" ")));
}
