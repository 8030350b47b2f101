import { KEEP } from "../http/spec";
import type { ListeningReader } from "../listening";
import type { LastfmClient } from "./client";

const LISTED = { artists: 500, tracks: 1000 };

export function lastfmListening(client: LastfmClient): ListeningReader {
  return async (user, context) => {
    const [artists, tracks] = await Promise.all([
      client.ask("user.getTopArtists", { user, limit: LISTED.artists }, context, "name", KEEP.never),
      client.ask("user.getTopTracks", { user, limit: LISTED.tracks }, context, "name", KEEP.never),
    ]);
    if (!artists || !tracks) return null;
    return {
      artists: artists.topartists.artist.map(({ name, playcount = 1 }) => ({ name, plays: playcount })),
      tracks: tracks.toptracks.track.map(({ artist, name, playcount = 1 }) => ({
        artist,
        title: name,
        plays: playcount,
      })),
    };
  };
}
