import type { Memory } from "@/lib/contracts/memory";
import type { Understanding } from "@/lib/contracts/understanding";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { Gazetteer } from "@/lib/sources/gazetteer";
import { readCues } from "./cues";
import type { Knowledge } from "./knowledge";
import type { ModelReading } from "./model-reading";
import { withShownNames } from "./names/shown-names";
import { readWeights } from "./names/weights";
import { type Reconciled, reconcile } from "./reconcile";
import { readByRules } from "./rules";
import { Lexicon } from "./terms/lexicon";

export type Reader = {
  /** By rules alone. */
  read(text: string, memory: Memory): Understanding;
  /** A model's reading, checked against the text and against what the rules read. */
  reconcile(text: string, memory: Memory, reading: ModelReading, byRules: Understanding): Reconciled;
};

type ReaderParts = { vocabulary: Vocabulary; gazetteer: Gazetteer; dataFolder: string };

export function createReader({ vocabulary, gazetteer, dataFolder }: ReaderParts): Reader {
  const cues = readCues(dataFolder);
  const knowledge: Knowledge = {
    vocabulary,
    gazetteer,
    cues,
    lexicon: new Lexicon(vocabulary, cues, gazetteer),
    weights: readWeights(dataFolder),
    thisYear: () => new Date().getFullYear(),
  };
  const knowing = (memory: Memory): Knowledge => ({ ...knowledge, gazetteer: withShownNames(gazetteer, memory) });
  return {
    read: (text, memory) => readByRules(text, memory, knowing(memory)),
    reconcile: (text, memory, reading, byRules) => reconcile({ text, memory, reading, byRules }, knowing(memory)),
  };
}
