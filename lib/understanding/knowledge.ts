import type { Vocabulary } from "@/lib/music/vocabulary";
import type { Gazetteer } from "@/lib/sources/gazetteer";
import type { Cues } from "./cues";
import type { Weights } from "./names/weights";
import type { Lexicon } from "./terms/lexicon";

/** All that reading draws on, apart from the message and the conversation. */
export type Knowledge = {
  vocabulary: Vocabulary;
  gazetteer: Gazetteer;
  cues: Cues;
  lexicon: Lexicon;
  weights: Weights;
  thisYear(): number;
};
