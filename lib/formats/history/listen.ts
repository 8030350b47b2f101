export type PlayCount = { artist: string; title: string; plays: number };

/** One entry of an export, or why it does not count. */
export type Listen = PlayCount | "skip" | "not_music" | "unreadable";

/** Spotify's own line between a stream and a skip. Its `skipped` flag is also set in a song's last seconds. */
const SHORTEST_PLAY_MS = 30_000;

export function timedListen(artist: string, title: string, msPlayed: number | null): Listen {
  return msPlayed !== null && msPlayed < SHORTEST_PLAY_MS ? "skip" : { artist, title, plays: 1 };
}
