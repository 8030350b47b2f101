import type { Track } from "@/lib/music/track";
import { standaloneContext } from "../source";
import { BATCH_SIZE } from "./client";
import type { Recordings } from "./recordings";

/** For each batch, which waits its turn behind any searches. */
const WAIT_MS = 15_000;

/** The same tracks, with their MusicBrainz recording where there is one. Fails with a `SourceError`. */
export type RecordingFinder = (tracks: Track[], signal: AbortSignal) => Promise<Track[]>;

export function recordingFinder(recordings: Recordings): RecordingFinder {
  return async (tracks, signal) => {
    const identified: Track[] = [];
    for (let start = 0; start < tracks.length; start += BATCH_SIZE) {
      const batch = tracks.slice(start, start + BATCH_SIZE);
      identified.push(...(await recordings.identified(batch, standaloneContext(WAIT_MS, signal), "search")));
    }
    return identified;
  };
}
