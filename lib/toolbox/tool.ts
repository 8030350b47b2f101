import type { Anchor } from "@/lib/contracts/brief";
import type { Plan } from "@/lib/contracts/plan";
import type { Criterion } from "@/lib/contracts/query";
import type { Track } from "@/lib/music/track";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { Find } from "@/lib/ranking/candidate";
import type { SoundOf } from "@/lib/ranking/sound-query";
import type { MusicSource, SearchContext } from "@/lib/sources/source";

/** One run of a tool against one source, for one of a query's alternatives. */
export type ToolContext = {
  source: MusicSource;
  search: SearchContext;
  vocabulary: Vocabulary;
  criteria: Criterion[];
  /** The query's names, looked up. */
  anchors: readonly Anchor[];
  leads: Plan["discovery"]["leads"];
  soundOf: SoundOf;
  /** How far from a seed to go, from 0 to 1. */
  breadth: number;
  /** Takes results as they come, so that a later failure or the deadline loses none. */
  found(finds: Find[]): void;
};

export type Tool = {
  id: string;
  description: string;
  /** The fields' inputs that an assistant has to send, and those that it may. */
  needs?: string[];
  takes?: string[];
  /** No other search can stand in for it, so it gets a step whenever one of its prompts can be filled. */
  isEssential?: boolean;
  /** It says what there is, in its own order: a song's other versions, a whole album. */
  isLookUp?: boolean;
  run(context: ToolContext): Promise<void>;
};

/** Runs the searches side by side and lets all finish before reporting the first failure. */
export async function searchEach<T>(items: readonly T[], search: (item: T) => Promise<void>): Promise<void> {
  const failure = (await Promise.allSettled(items.map(search))).find((outcome) => outcome.status === "rejected");
  if (failure) throw failure.reason;
}

export function foundTracks(context: ToolContext, tracks: readonly Track[] = []): void {
  context.found(tracks.map((track) => ({ track })));
}
