import { popularityOfAudience } from "@/lib/music/popularity";
import { mergeTracks, recordingIdOf, type Track } from "@/lib/music/track";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { Purpose } from "../http/budget";
import { isFoundByName, isGenuine, recordingsOf } from "../matching";
import type { SearchContext } from "../source";
import type { ListenBrainzClient, Song } from "./client";
import { trackOfMetadata, trackOfNames, trackOfRow } from "./convert";

/** A track, and the id of its main artist where that is known. */
export type Recording = { track: Track; artistMbid: string | undefined };

/** ListenBrainz speaks in recording ids. This turns names into ids, and ids into tracks, a batch to a request. */
export class Recordings {
  constructor(
    private readonly client: ListenBrainzClient,
    private readonly vocabulary: Vocabulary,
  ) {}

  /** The known ones, by id. The labs are asked, since the main API has just given the ids and needs its second of rest. */
  async withIds(mbids: string[], context: SearchContext): Promise<Map<string, Recording>> {
    const found = new Map<string, Recording>();
    const add = (mbid: string, track: Track | null, artistMbid: string | undefined): void => {
      if (track && isGenuine(track)) found.set(mbid, { track, artistMbid });
    };
    const rows = mbids.length > 0 ? await this.client.names(mbids, context) : [];
    for (const row of rows ?? []) add(row.original_recording_mbid, trackOfNames(row), row.artists[0]?.artist_mbid);
    if (rows) return found;

    const metadata = await this.client.metadata(mbids, context, "search");
    for (const [index, mbid] of mbids.entries()) {
      const known = metadata[index];
      if (known) add(mbid, trackOfMetadata(mbid, known, this.vocabulary), known.artist.artists[0]?.artist_mbid);
    }
    return found;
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

  async named(song: Song, context: SearchContext, purpose: Purpose): Promise<Track[]> {
    return recordingsOf(song, (await this.client.identify([song], context, purpose)).flat().map(trackOfRow));
  }

  /** The same tracks, with their recording's id where there is one. */
  async identified(tracks: Track[], context: SearchContext, purpose: Purpose): Promise<Track[]> {
    const unknown = tracks.filter((track) => !recordingIdOf(track) && isFoundByName({ id: track.artistId }));
    const rows = await this.client.identify(unknown, context, purpose);
    return tracks.map((track) => {
      const own = rows[unknown.indexOf(track)]?.map(trackOfRow).find(({ version }) => version === track.version);
      return own ? { ...track, sources: [...track.sources, ...own.sources] } : track;
    });
  }

  /** The same tracks with their years, lengths, tags and vocals. */
  async detailed(tracks: Track[], context: SearchContext, purpose: Purpose): Promise<Track[]> {
    const mbids = (await this.identified(tracks, context, purpose)).map(recordingIdOf);
    const asked = mbids.filter((mbid) => mbid !== null);
    const metadata = await this.client.metadata(asked, context, purpose);
    return tracks.map((track, index) => {
      const mbid = mbids[index] ?? "";
      const known = metadata[asked.indexOf(mbid)];
      const own = known && trackOfMetadata(mbid, known, this.vocabulary, track.title);
      // A live album's date says nothing of the studio take.
      return own?.version === track.version ? mergeTracks(track, own) : track;
    });
  }
}
