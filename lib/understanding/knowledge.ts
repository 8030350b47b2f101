import type { Memory } from "@/lib/contracts/memory";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { Gazetteer } from "@/lib/sources/gazetteer";

/** A message, and all that reading it draws on. */
export type Knowledge = { text: string; memory: Memory; vocabulary: Vocabulary; gazetteer: Gazetteer };
