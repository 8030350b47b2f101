import type { Label } from "@/lib/contracts/admin";
import type { Memory } from "@/lib/contracts/memory";
import type { Understanding } from "@/lib/contracts/understanding";
import { memoise } from "@/lib/music/memoise";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { Gazetteer } from "@/lib/sources/gazetteer";
import { readOrAsk } from "./doubt";
import type { Encoded, Encoder } from "./encoder/encoder";
import { lookUpIn } from "./encoder/hints";
import type { Knowledge } from "./knowledge";
import { withShownNames } from "./linking/shown-names";
import { readLocally } from "./local-reading";
import { mend } from "./mend";
import type { ModelReading } from "./model-reading";
import { type Reconciled, reconcile } from "./reconcile";
import { trainingLine } from "./training-line";

export type Reader = {
  /** With no language model. */
  read(text: string, memory: Memory): Promise<Understanding>;
  /** A model's reading, checked against the text and against the local reading. */
  reconcile(text: string, memory: Memory, reading: ModelReading, local: Understanding): Reconciled;
  /** A message with an admin's account of its entities, in the format of the training messages. */
  teach(text: string, memory: Memory, labels: Label[]): Promise<string>;
};

type ReaderParts = { vocabulary: Vocabulary; gazetteer: Gazetteer; encoder: Encoder };

export function createReader({ vocabulary, gazetteer, encoder }: ReaderParts): Reader {
  const knowing = (text: string, memory: Memory): Knowledge => ({
    text,
    memory,
    vocabulary,
    gazetteer: withShownNames(gazetteer, memory),
  });
  const encode = async (knowledge: Knowledge): Promise<Encoded> =>
    mend(await encoder(knowledge.text, memoise(lookUpIn(knowledge.gazetteer, vocabulary))), knowledge);
  return {
    async read(text, memory) {
      const knowledge = knowing(text, memory);
      return readOrAsk(await encode(knowledge), knowledge);
    },
    async teach(text, memory, labels) {
      const knowledge = knowing(text, memory);
      const encoded = await encode(knowledge);
      return trainingLine(labels, encoded, readLocally(encoded, knowledge).entities, knowledge);
    },
    reconcile: (text, memory, reading, local) => reconcile({ reading, local }, knowing(text, memory)),
  };
}
