import type { ListeningReader } from "../listening";
import type { ListenBrainzClient } from "./client";
import { userArtistsReply, userRecordingsReply } from "./replies";

export function listenBrainzListening(client: ListenBrainzClient): ListeningReader {
  return async (user, context) => {
    // No user has such a name, and in a path it would mean another folder.
    if (/^\.*$/.test(user)) return null;
    const [artists, recordings] = await Promise.all([
      client.statistics(user, "artists", userArtistsReply, context),
      client.statistics(user, "recordings", userRecordingsReply, context),
    ]);
    if (!artists || !recordings) return null;
    return {
      artists: artists.payload.artists.map((row) => ({ name: row.artist_name, plays: row.listen_count })),
      tracks: recordings.payload.recordings.map((row) => ({
        artist: row.artist_name,
        title: row.track_name,
        plays: row.listen_count,
      })),
    };
  };
}
