import { lacks, mergeTracks, type Track } from "@/lib/music/track";
import { isFoundByName, recordingsOf } from "../matching";
import type { SearchContext } from "../source";
import { wordsFor } from "./albums";
import type { DeezerClient } from "./client";
import { hitsOf, trackOf } from "./convert";

const FACTS: (keyof Track)[] = ["explicit", "durationMs", "bpm"];
const SEARCHES_PER_TURN = 3;

/** A search hit has a length and an explicit mark. A tempo takes a request for that one track. */
export async function withDetails(
  client: DeezerClient,
  tracks: Track[],
  context: SearchContext,
  lacking: (keyof Track)[],
): Promise<Track[]> {
  const needed = FACTS.filter((fact) => lacking.includes(fact));
  const needsTempo = (track: Track): boolean => needed.includes("bpm") && lacks(track, "bpm");

  async function withTempo(track: Track): Promise<Track> {
    const id = idOf(track);
    const row = id && needsTempo(track) ? await client.track(id, context, "detail") : null;
    return row ? mergeTracks(track, trackOf(row)) : track;
  }

  async function searched(track: Track): Promise<Track> {
    const isWanted = needed.length > 0 ? needed.some((fact) => lacks(track, fact)) : track.explicit === null;
    if (!isWanted || idOf(track) || !isFoundByName({ id: track.artistId })) return track;
    if (!client.withinRation(context, "details", track.id, SEARCHES_PER_TURN)) return track;
    const rows = await client.searchTracks(wordsFor(track), context, needsTempo(track) ? "preparation" : "detail");
    const own = recordingsOf(track, hitsOf(rows)).find(({ id }) => id === track.id);
    return own ? withTempo(mergeTracks(track, own)) : track;
  }

  // Deezer's own finds first: their tempo costs one request, and any other track's two.
  const timed = await Promise.all(tracks.map(withTempo));
  return Promise.all(timed.map(searched));
}

function idOf({ sources }: Track): number | null {
  return Number(sources.find(({ name }) => name === "deezer")?.id) || null;
}
