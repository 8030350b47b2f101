import { popularityOfAudience } from "@/lib/music/popularity";
import { mergeTracks, type Track, type Work } from "@/lib/music/track";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { Purpose } from "../http/budget";
import { isFoundByName, isGenuine, recordingsOf } from "../matching";
import type { SearchContext } from "../source";
import type { ListenBrainzClient } from "./client";
import { trackOfMetadata, trackOfRow } from "./convert";

/** A track, and the id of its main artist where that is known. */
export type Recording = { track: Track; artistMbid: string | undefined };

/** ListenBrainz speaks in recording ids. This turns names into ids, and ids into tracks, a batch to a request. */
export class Recordings {
  constructor(
    private readonly client: ListenBrainzClient,
    private readonly vocabulary: Vocabulary,
  ) {}

  /** In the order given, less those that are unknown. */
  async withIds(mbids: string[], context: SearchContext): Promise<Recording[]> {
    const metadata = await this.client.metadata(mbids, context, "search");
    return mbids.flatMap((mbid) => {
      const known = metadata[mbid];
      const track = known && trackOfMetadata(mbid, known, this.vocabulary);
      return track && isGenuine(track) ? { track, artistMbid: known.artist.artists[0]?.artist_mbid } : [];
    });
  }

  async withPopularity(recordings: Recording[], context: SearchContext): Promise<Track[]> {
    const listeners = await this.client.listeners(
      recordings.flatMap(({ artistMbid }) => artistMbid ?? []),
      context,
    );
    return recordings.map(({ track, artistMbid = "" }) => ({
      ...track,
      popularity: popularityOfAudience(listeners.get(artistMbid), "listenbrainz"),
    }));
  }

  async named(work: Work & { artist: string }, context: SearchContext, purpose: Purpose): Promise<Track[]> {
    return recordingsOf(work, (await this.client.identify([work], context, purpose)).map(trackOfRow));
  }

  /** The same tracks with their years, tags and vocals. */
  async detailed(tracks: Track[], context: SearchContext, purpose: Purpose): Promise<Track[]> {
    const nameless = tracks.filter((track) => !mbidOf(track) && isFoundByName({ id: track.artistId }));
    const inOrder = nameless.toSorted((a, b) => a.id.localeCompare(b.id));
    const rows = (await this.client.identify(inOrder, context, purpose === "detail" ? "preparation" : purpose)).map(
      trackOfRow,
    );
    const mbids = tracks.map((track) => {
      const same = nameless.includes(track) ? recordingsOf(track, rows) : [];
      return mbidOf(same.find(({ version }) => version === track.version) ?? track);
    });
    const metadata = await this.client.metadata(
      mbids.flatMap((mbid) => mbid ?? []),
      context,
      purpose,
    );
    return tracks.map((track, index) => {
      const mbid = mbids[index] ?? "";
      const known = metadata[mbid];
      const own = known && trackOfMetadata(mbid, known, this.vocabulary, track.title);
      // A live album's date says nothing of the studio take.
      return own?.version === track.version ? mergeTracks(track, own) : track;
    });
  }
}

export function mbidOf({ sources }: Track): string | null {
  return sources.find(({ name }) => name === "listenbrainz")?.id ?? null;
}
