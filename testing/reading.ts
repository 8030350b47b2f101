import type { Memory } from "@/lib/contracts/memory";
import type { Understanding } from "@/lib/contracts/understanding";
import { emptyMemory, step } from "@/lib/memory/memory";
import { makeTrack } from "@/lib/music/track";
import { createReader } from "@/lib/understanding/reader";
import { DATA_FOLDER, vocabulary } from "./data";
import { starterCatalog } from "./starter-catalog";

export const reader = createReader({ vocabulary, gazetteer: starterCatalog.gazetteer, dataFolder: DATA_FOLDER });

/** A conversation in which three tracks have been shown. */
export const answered = step(emptyMemory(), {
  type: "turn",
  query: null,
  tracks: [
    makeTrack("Portishead", "Roads", { year: 1994 }),
    makeTrack("Can", "Vitamin C", { year: 1972 }),
    makeTrack("Air", "Talisman", { year: 1998 }),
  ].map((track) => ({ ...track, reason: "" })),
});

export function read(text: string, memory: Memory = emptyMemory()): Understanding {
  return reader.read(text, memory);
}

/** Each entity as role, type and value: "avoid genre country". */
export function summarise({ entities }: Understanding): string[] {
  return entities.map(({ role, type, value }) => `${role} ${type} ${value}`);
}

export function entitiesIn(text: string): string[] {
  return summarise(read(text));
}
