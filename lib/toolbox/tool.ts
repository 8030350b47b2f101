import type { ZodObject, z } from "zod";
import type { Anchor } from "@/lib/contracts/brief";
import type { Track } from "@/lib/music/track";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { MusicSource, SearchContext, SoundQuery } from "@/lib/sources/source";

/** How a track's artist relates to a seed artist. */
export type Kin = { seed: string; closeness: number; stated: boolean };

export type Find = { track: Track; kin?: Kin; lead?: true };

/** One run of a tool against one source. */
export type ToolContext = {
  source: MusicSource;
  search: SearchContext;
  vocabulary: Vocabulary;
  /** All that is wanted of the music. A tool stresses its own part of it. */
  sound: SoundQuery;
  /** Names that have been looked up already. */
  anchors: readonly Anchor[];
  /** How far from a seed to go, from 0 to 1. */
  breadth: number;
  /** Takes results as they come, so that a later failure or the deadline loses none. */
  found(finds: Find[]): void;
};

export type Tool = {
  id: string;
  description: string;
  input: ZodObject;
  run(input: unknown, context: ToolContext): Promise<void>;
};

export function defineTool<Input extends ZodObject>(
  tool: Omit<Tool, "input" | "run"> & {
    input: Input;
    run(input: z.output<Input>, context: ToolContext): Promise<void>;
  },
): Tool {
  return { ...tool, run: (input, context) => tool.run(tool.input.parse(input), context) };
}

/** Runs the searches side by side and lets all finish before reporting the first failure. */
export async function searchEach<T>(items: readonly T[], search: (item: T) => Promise<void>): Promise<void> {
  const failure = (await Promise.allSettled(items.map(search))).find((outcome) => outcome.status === "rejected");
  if (failure) throw failure.reason;
}

export function foundTracks(context: ToolContext, tracks: readonly Track[] = []): void {
  context.found(tracks.map((track) => ({ track })));
}
